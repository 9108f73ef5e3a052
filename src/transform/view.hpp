#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/roles.hpp"
#include "core/search.hpp"
#include "core/state_text.hpp"
#include "core/trace.hpp"
#include "decant/output.hpp"
#include "transform/reduction.hpp"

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
  /// Given a reduction of the space, it is a view of that.
  View(const StateSpace& space, const Solution& solution, const OutputOptions& options,
       const Reduction* reduction = nullptr);

  /// Null unless the states are groups.
  const Reduction* reduction() const { return reduction_; }
  /// The graph whose states are no groups, in which the solution and the trace are told.
  const View& whole() const { return whole_ ? *whole_ : *this; }
  /// How many states or transitions of that graph these stand for.
  std::size_t size(StateId state) const { return whole_ ? reduction_->members(state).size() : 1; }
  std::uint32_t count(const Arc& arc) const { return whole_ ? reduction_->bundle(arc).count : 1; }
  bool is_dead_end(StateId state) const;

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
  const std::vector<Trace>& traces() const { return traces_; }
  const StateText& text() const { return text_; }
  /// Those that some transition may have. `solution` is always among them.
  ArcRoles roles_in_use() const { return roles_in_use_; }

  bool shows(StateId state) const { return shown_.empty() || shown_[state]; }
  bool in_focus(StateId state) const { return !focus_.empty() && focus_[state]; }
  ArcRoles roles(const Arc& arc) const {
    const bool finishes = whole_ ? reduction_->bundle(arc).finishes : solution_.finishes(arc);
    return (is_traced_[arc.from] ? roles_of_taken(arc) : 0) | (finishes ? arc_role::goal : 0);
  }
  Roles roles(StateId state) const {
    return {.start = state < space_.starts(),
            .goal = solution_.goals[state],
            .solution = shows_solution_ && solution_.on_path[state],
            .frontier = space_.is_frontier(state),
            .trace = !on_trace_.empty() && on_trace_[state]};
  }

  template <class Visit>
  void for_each_state(Visit&& visit) const {
    for (StateId state = 0; state < space_.states(); ++state)
      if (shows(state)) visit(state);
  }
  template <class Visit>
  void for_each_arc(StateId from, Visit&& visit) const {
    space_.for_each_arc(from, [&](const Arc& arc) {
      if (shows(arc.to) && (selects(arc) || (roles(arc) & arc_role::taken) != 0)) visit(arc);
    });
  }
  template <class Visit>
  void for_each_arc(Visit&& visit) const {
    for_each_state([&](StateId state) { for_each_arc(state, visit); });
  }

 private:
  /// Apart from the traces, which every view has.
  bool selects(const Arc& arc) const {
    switch (kind_.id) {
      case ViewKind::tree: return solution_.tree.holds(arc);
      case ViewKind::solutions:
        return whole_ ? reduction_->bundle(arc).is_best : is_best(space_, solution_, arc);
      case ViewKind::path: return false;
      case ViewKind::choices: return is_traced_[arc.from];
      default: return true;
    }
  }
  void mark_traces();
  ArcRoles roles_of_taken(const Arc& arc) const;
  void select_states();
  void narrow_to_focus(const OutputOptions& options);

  const Reduction* reduction_;
  std::unique_ptr<const View> whole_;
  const StateSpace& space_;
  const Solution& solution_;
  const ViewKind& kind_;
  bool shows_solution_;
  StateText text_;
  std::vector<Trace> traces_;
  std::vector<std::pair<std::uint64_t, ArcRoles>> taken_;  // in order of state and index
  ArcRoles roles_in_use_ = arc_role::solution;
  StateSet is_traced_;  // by any of them
  StateSet on_trace_;   // the user's; empty without one
  StateSet shown_;      // empty for all
  StateSet focus_;
  std::string caption_;
  std::size_t states_;
  std::size_t transitions_;
};

}  // namespace decant
