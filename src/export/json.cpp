#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/values/changes.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

struct NodeLink {
  const View& view;
  Writer& out;
  const StateSpace& space = view.space();
  std::string_view separator = "\n";

  void state(StateId state, Roles roles) {
    out << std::exchange(separator, ",\n") << "{\"id\": ";
    write_id(out, space, state, escape::json);
    out << ", \"label\": " << escape::json(view.text().label(state))
        << ", \"state\": " << space.model().json(space.state(state)) << ", \"depth\": " << space.depth(state);
    for (const auto& [name, holds] : named(roles)) out << ", \"" << name << "\": " << boolean(holds);
    if (has_trace(view)) out << ", \"trace\": " << boolean(roles.trace);
    if (view.reduction() != nullptr) out << ", \"size\": " << view.size(state);
    out << ", \"vars\": " << variables_as_json(space.variables(state)) << '}';
  }

  void begin_transitions() {
    out << "\n], \"edges\": [";
    separator = "\n";
  }

  std::string describe(MoveId id, ArcRoles roles) const {
    const Move& move = space.model().moves[id];
    std::string text =
        fmt::format(R"(, "move": {}, "cost": {})", escape::json(move.name), move.cost.to_string());
    for_each_role(view, roles, [&](std::string_view name, bool holds) {
      text += fmt::format(R"(, "{}": {})", name, holds);
    });
    return text + '}';
  }

  void transition(const Arc& arc, std::string_view description) {
    out << std::exchange(separator, ",\n") << "{\"source\": ";
    write_id(out, space, arc.from, escape::json);
    out << ", \"target\": ";
    write_id(out, space, arc.to, escape::json);
    if (view.reduction() != nullptr) out << ", \"count\": " << view.count(arc);
    out << description;
  }
};

}  // namespace

void write_json(Job& job, Writer& out) {
  out << R"({"directed": true, "multigraph": true, "graph": {"title": )" << escape::json(job.title());
  // These tell decant, when it reads the file back, what no state or edge could.
  const Solution& solution = job.view.solution();
  if (solution.outcome != Solution::no_goal) out << ", \"goal_in_words\": " << escape::json(solution.goal);
  if (job.view.space().weighted()) out << ", \"minimises_cost\": true";
  if (!job.view.is_whole()) out << ", \"is_partial\": true";
  out << R"(}, "nodes": [)";
  walk(job.view, NodeLink{job.view, out});
  out << "\n]}\n";
}

}  // namespace decant
