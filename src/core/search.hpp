#pragma once

#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// The paths with the fewest moves from `sources`.
SearchTree shortest_paths(const Graph& graph, const std::vector<StateId>& sources);
/// The paths with the least cost, and then the fewest moves. Ties go to the lowest predecessor.
SearchTree cheapest_paths(const Graph& graph, const std::vector<StateId>& sources, const MoveTable& moves);
/// Whichever of the two the space's solutions follow, on its graph or its reverse.
SearchTree best_paths(const StateSpace& space, const Graph& graph, const std::vector<StateId>& sources);

/// The states at most `radius` moves on from any of `sources`.
StateSet within(const Graph& graph, const StateSet& sources, std::size_t radius = SIZE_MAX);

std::vector<StateId> members(const StateSet& set);

/// Whether a transition extends a best path from the start into another.
inline bool is_tight(const StateSpace& space, const SearchTree& tree, const Arc& arc) {
  if (!space.weighted()) return space.depth(arc.to) == space.depth(arc.from) + 1;
  return tree.moves[arc.to] == tree.moves[arc.from] + 1 &&
         tree.cost[arc.to] == tree.cost[arc.from] + space.model().moves[arc.move].cost;
}

/// Whether a transition is part of a solution as good as the one found.
inline bool is_best(const StateSpace& space, const Solution& solution, const Arc& arc) {
  return solution.on_best[arc.to] && solution.on_best[arc.from] && is_tight(space, solution.tree, arc);
}

/// The states that can reach no goal. Empty where that is unknown.
StateSet find_traps(const StateSpace& space, const Solution& solution);

}  // namespace decant
