#include "base/escape.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/walk.hpp"

namespace decant {
namespace {

/// The cell that tells of a goal which no row marks, so that the table reads back as unsolved.
std::string unmet_goal(const View& view) {
  const Solution& solution = view.solution();
  bool is_marked = false;
  view.for_each_state([&](StateId state) { is_marked |= solution.goals[state]; });
  if (is_marked || solution.outcome == Solution::no_goal) return {};
  return ',' + escape::csv(solution.goal.empty() ? "the puzzle's own" : solution.goal);
}

/// The states that no transition names, each of which needs a row of its own.
std::vector<StateId> lone_states(const View& view) {
  StateSet is_named(view.space().states());
  view.for_each_arc([&](const Arc& arc) { is_named[arc.from] = is_named[arc.to] = true; });
  std::vector<StateId> lone;
  view.for_each_state([&](StateId state) {
    if (!is_named[state]) lone.push_back(state);
  });
  return lone;
}

struct Csv {
  const View& view;
  Writer& out;
  std::string last_cell = unmet_goal(view);
  WrittenIds ids{view.space(), escape::csv};
  ShortTexts labels{view.space().states()};  // each with its depth

  static void state(StateId /*state*/, Roles /*roles*/) {}
  void expect(StateId state) const {
    ids.expect(state);
    labels.expect(state);
  }

  void begin_transitions() {
    out << "source,target,move,cost,solution";
    for (const std::string_view end : {"source", "target"})
      for (const std::string_view column : {"label", "depth", "start", "goal", "frontier"})
        out << ',' << end << '_' << column;
    for_each_role(view, 0, [&](std::string_view name, bool) {
      if (name != "solution") out << ',' << (name == "goal" ? "goal_move" : name);
    });
    if (view.reduction() != nullptr) out << ",count,source_size,target_size";
    out << (last_cell.empty() ? "\n" : ",goal_in_words\n");
    for (const StateId state : lone_states(view)) {
      ids.write(out, state);
      out << ",,,,";
      write_cells(state);
      out << ",,,,," << later_roles(0);
      if (view.reduction() != nullptr) out << ",," << view.size(state) << ',';
      out << last_cell << '\n';
    }
  }

  std::string describe(MoveId id, ArcRoles roles) const {
    const Move& move = view.space().model().moves[id];
    return fmt::format(",{},{},{}", escape::csv(move.name), move.cost.to_string(),
                       (roles & arc_role::solution) != 0);
  }

  // These columns come last, as most tables lack them.
  std::string later_roles(ArcRoles roles) const {
    std::string cells;
    for_each_role(view, roles, [&](std::string_view name, bool holds) {
      if (name != "solution") cells.append(",").append(boolean(holds));
    });
    return cells;
  }

  void write_cells(StateId state) {
    out << ',' << labels.of(state, [&] {
      return escape::csv(view.text().label(state))
          .append(1, ',')
          .append(std::to_string(view.space().depth(state)));
    });
    const Roles roles = view.roles(state);
    for (const bool holds : {roles.start, roles.goal, roles.frontier})
      holds ? out << ",true" : out << ",false";
  }

  [[gnu::flatten]] void transition(const Arc& arc, std::string_view description) {
    ids.write(out, arc.from);
    out << ',';
    ids.write(out, arc.to);
    out << description;
    write_cells(arc.from);
    write_cells(arc.to);
    if (view.roles_in_use() != arc_role::solution) out << later_roles(view.roles(arc));
    if (view.reduction() != nullptr)
      out << ',' << view.count(arc) << ',' << view.size(arc.from) << ',' << view.size(arc.to);
    out << last_cell << '\n';
  }
};

}  // namespace

void write_csv(Job& job, Writer& out) { walk(job.view, Csv{job.view, out}); }

}  // namespace decant
