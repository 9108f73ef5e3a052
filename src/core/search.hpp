#pragma once

#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// The paths from `sources`, on the space's graph or its reverse, with the fewest moves or, if the space is
/// weighted, the least cost and then the fewest moves.
SearchTree best_paths(const StateSpace& space, const Graph& graph, const std::vector<StateId>& sources);

inline MoveId arrival_move(const Graph& graph, const SearchTree& tree, StateId state) {
  return graph.out_edge_list(tree.predecessor[state])[tree.arrival[state]].get_property().move;
}

/// The number of moves on the best path from the start.
inline std::uint32_t moves_to(const StateSpace& space, const SearchTree& tree, StateId state) {
  return space.weighted() ? tree.moves[state] : space.depth(state);
}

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
