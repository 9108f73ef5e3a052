#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"

namespace decant {
namespace {

// A label is all that stands between a line's outer commas, so only a line's end needs care.
std::string label_of(const Move& move) { return ",\"" + one_line(move.name) + "\","; }

}  // namespace

void write_aut(Job& job, Writer& out) {
  const View& view = job.view;
  const StateSpace& space = view.space();
  std::vector<StateId> starts;
  for (StateId state = 0; state < space.starts(); ++state)
    if (view.shows(state)) starts.push_back(state);
  const bool has_root = starts.size() > 1;
  if (has_root)
    job.warnings.push_back(fmt::format(".aut has one start, so a new state 0 leads to the {} by tau",
                                       counted(starts.size(), "start")));
  if (starts.empty()) job.warnings.emplace_back("this part has no start, so its first state is the .aut's");
  if (space.weighted()) job.warnings.emplace_back(".aut has no costs, so they are left out");
  if (!space.complete()) job.warnings.emplace_back(".aut has no frontier, so its states look like dead ends");

  std::vector<StateId> numbers(space.states());
  StateId count = has_root ? 1 : 0;
  view.for_each_state([&](StateId state) { numbers[state] = count++; });
  out << "des (0," << view.transitions() + (has_root ? starts.size() : 0) << ',' << count << ")\n";
  for (std::size_t i = 0; has_root && i < starts.size(); ++i)
    out << "(0,\"tau\"," << numbers[starts[i]] << ")\n";

  std::vector<std::string> labels(space.model().moves.size());
  view.for_each_arc([&](const Arc& arc) {
    std::string& label = labels[arc.move];
    if (label.empty()) label = label_of(space.model().moves[arc.move]);
    out << '(' << numbers[arc.from] << label << numbers[arc.to] << ")\n";
  });
}

}  // namespace decant
