#include "base/escape.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

struct Csv {
  struct Cells {
    StateId state = no_state;
    std::string text;
  };

  const View& view;
  Writer& out;
  std::vector<Cells> recent =
      std::vector<Cells>(1 << 14);  // a state turns up in many rows, mostly close together

  static void state(StateId /*state*/, Roles /*roles*/) {}

  void begin_transitions() {
    out << "source,target,move,cost,solution";
    for (const std::string_view end : {"source", "target"})
      for (const std::string_view column : {"label", "depth", "start", "goal", "frontier"})
        out << ',' << end << '_' << column;
    out << '\n';
  }

  std::string describe(MoveId id, bool on_solution) const {
    const Move& move = view.space().model().moves[id];
    return fmt::format(",{},{},{}", escape::csv(move.name), move.cost.to_string(), on_solution);
  }

  const std::string& cells_of(StateId state) {
    Cells& cells = recent[state % recent.size()];
    if (cells.state == state) return cells.text;
    cells.state = state;
    cells.text.assign(1, ',')
        .append(escape::csv(view.space().label(state)))
        .append(1, ',')
        .append(std::to_string(view.space().depth(state)));
    const Roles roles = view.roles(state);
    for (const bool holds : {roles.start, roles.goal, roles.frontier})
      cells.text.append(holds ? ",true" : ",false");
    return cells.text;
  }

  void transition(const Arc& arc, std::string_view description) {
    write_id(out, view.space(), arc.from, escape::csv);
    out << ',';
    write_id(out, view.space(), arc.to, escape::csv);
    out << description << cells_of(arc.from);
    out << cells_of(arc.to) << '\n';
  }
};

}  // namespace

void write_csv(Job& job, Writer& out) { walk(job.view, Csv{job.view, out}); }

}  // namespace decant
