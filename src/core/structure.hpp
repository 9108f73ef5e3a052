#pragma once

#include <functional>
#include <vector>

#include "core/patterns/pattern.hpp"
#include "decant/solution.hpp"

namespace decant {

/// The strongly connected component of each state. They are numbered from 0.
std::vector<std::uint32_t> find_components(const StateSpace& space);

/// Where each state lies in its graph, for patterns to ask. Each set is found on first need.
class Structure {
 public:
  /// `find_traps` gives them for some goal, or nothing if there is none.
  Structure(const StateSpace& space, std::function<StateSet()> find_traps)
      : space_(space), find_traps_(std::move(find_traps)) {}

  /// By a solution's goal, unless they are found already.
  void judge_traps_by(const Solution& solution);

  const StateSpace& space() const { return space_; }
  /// For patterns about the whole graph. A puzzle's slips are judged against all the states that it met.
  Scope scope(std::string_view option);
  StateSet select(const Pattern& pattern) const;

  const StateSet& dead_ends();
  const StateSet& cycles();
  const StateSet& ends();
  /// Empty without a goal.
  const StateSet& traps();

 private:
  const std::vector<std::uint32_t>& components();
  /// The states of the components that have, or lack, an arc of this kind.
  template <class Test>
  StateSet by_component(bool has, Test test);

  const StateSpace& space_;
  std::function<StateSet()> find_traps_;
  std::vector<std::uint32_t> components_;
  StateSet dead_ends_, cycles_, ends_, traps_;
};

/// Whether an arc counts towards a cycle: a self-loop with no name only stutters.
inline bool is_step(const StateSpace& space, const Arc& arc) {
  return arc.from != arc.to || !space.model().moves[arc.move].name.empty();
}

}  // namespace decant
