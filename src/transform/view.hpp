#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/roles.hpp"
#include "core/search.hpp"
#include "core/trace.hpp"
#include "decant/output.hpp"

namespace decant {

struct ViewKind {
  enum Id { all, tree, solutions, path, choices };

  std::string_view name;
  std::string_view summary;
  Id id;

  bool is_solution() const { return id != all && id != tree; }
  bool is_best_only() const { return id == solutions || id == path; }
};

std::span<const ViewKind> view_kinds();

/// The part of a graph that the outputs show. Every format walks the graph through this.
class View {
 public:
  View(const StateSpace& space, const Solution& solution, const OutputOptions& options);

  const StateSpace& space() const { return space_; }
  const Solution& solution() const { return solution_; }
  const ViewKind& kind() const { return kind_; }
  bool shows_solution() const { return shows_solution_; }
  bool is_whole() const { return caption_.empty(); }
  /// What part this is, in words; empty for the whole graph.
  const std::string& caption() const { return caption_; }
  std::size_t states() const { return states_; }
  std::size_t transitions() const { return transitions_; }

  /// The paths to highlight, the chief one first.
  std::vector<Trace> traces() const;

  bool shows(StateId state) const { return shown_.empty() || shown_[state]; }
  bool in_focus(StateId state) const { return !focus_.empty() && focus_[state]; }
  bool highlights(const Arc& arc) const { return shows_solution_ && solution_.takes(arc); }
  Roles roles(StateId state) const {
    return {.start = state < space_.starts(),
            .goal = solution_.goals[state],
            .solution = shows_solution_ && solution_.on_path[state],
            .frontier = space_.is_frontier(state)};
  }

  template <class Visit>
  void for_each_state(Visit&& visit) const {
    for (StateId state = 0; state < space_.states(); ++state)
      if (shows(state)) visit(state);
  }
  template <class Visit>
  void for_each_arc(StateId from, Visit&& visit) const {
    space_.for_each_arc(from, [&](const Arc& arc) {
      if (shows(arc.to) && selects(arc)) visit(arc);
    });
  }
  template <class Visit>
  void for_each_arc(Visit&& visit) const {
    for_each_state([&](StateId state) { for_each_arc(state, visit); });
  }

 private:
  bool selects(const Arc& arc) const {
    switch (kind_.id) {
      case ViewKind::tree: return solution_.tree.holds(arc);
      case ViewKind::solutions: return is_best(space_, solution_, arc);
      case ViewKind::path: return solution_.takes(arc);
      case ViewKind::choices: return solution_.on_path[arc.from];
      default: return true;
    }
  }
  void select_states();
  void narrow_to_focus(const OutputOptions& options);

  const StateSpace& space_;
  const Solution& solution_;
  const ViewKind& kind_;
  bool shows_solution_;
  StateSet shown_;  // empty for all
  StateSet focus_;
  std::string caption_;
  std::size_t states_;
  std::size_t transitions_;
};

}  // namespace decant
