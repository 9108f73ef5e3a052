#pragma once

#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// Whether a search counts `SearchTree::moves` even where no cost is minimised.
enum class Counting { if_weighted, moves };

/// The paths from `sources`, on the space's graph or its reverse, with the fewest moves or, if the space is
/// weighted, the least cost and then the fewest moves.
SearchTree best_paths(const StateSpace& space, const Graph& graph, const std::vector<StateId>& sources,
                      Counting counting = Counting::if_weighted);

MoveId arrival_move(const Graph& graph, const SearchTree& tree, StateId state);

/// The number of moves on the best path from the start.
inline std::uint32_t moves_to(const StateSpace& space, const SearchTree& tree, StateId state) {
  return tree.moves.empty() ? space.depth(state) : tree.moves[state];
}

/// How good a way is. Its cost is 0 unless a cost is minimised.
struct Distance {
  Decimal cost;
  std::uint32_t moves = 0;

  friend auto operator<=>(const Distance&, const Distance&) = default;
  friend Distance operator+(const Distance& a, const Distance& b) {
    return {a.cost + b.cost, a.moves + b.moves};
  }
};

inline Distance distance_to(const StateSpace& space, const SearchTree& tree, StateId state) {
  return {space.weighted() ? tree.cost[state] : 0, moves_to(space, tree, state)};
}
/// Of the best way that ends with this transition.
inline Distance distance_by(const StateSpace& space, const SearchTree& tree, const Arc& arc) {
  return distance_to(space, tree, arc.from) +
         Distance{space.weighted() ? space.model().moves[arc.move].cost : 0, 1};
}
inline Distance length_of(const StateSpace& space, const Solution& solution) {
  return {space.weighted() ? solution.cost : 0, static_cast<std::uint32_t>(solution.moves())};
}

Decimal cost_of(const StateSpace& space, const std::vector<Step>& steps);
/// The number of the first step that completes a solution.
std::optional<std::size_t> first_goal(const Solution& solution, const std::vector<Step>& steps);

/// The states at most `radius` moves on from any of `sources`.
StateSet within(const Graph& graph, const StateSet& sources, std::size_t radius = SIZE_MAX);

/// Numbers the strong components so that the numbers fall along every move between two. Only transitions that
/// `follows` accepts count, if it is given. States in `left_out`, which may be empty, keep the number 0.
std::vector<std::uint32_t> strong_components(const StateSpace& space, const StateSet& left_out,
                                             const std::function<bool(const Arc&)>& follows = {});

std::vector<StateId> members(const StateSet& set);

/// Whether a transition extends a best path from the start into another.
inline bool is_tight(const StateSpace& space, const SearchTree& tree, const Arc& arc) {
  if (!space.weighted()) return space.depth(arc.to) == space.depth(arc.from) + 1;
  return tree.moves[arc.to] == tree.moves[arc.from] + 1 &&
         tree.cost[arc.to] == tree.cost[arc.from] + space.model().moves[arc.move].cost;
}

/// Whether a transition is part of a solution as good as the one found.
inline bool is_best(const StateSpace& space, const Solution& solution, const Arc& arc) {
  if (!solution.on_best[arc.from]) return false;
  if (solution.finishes(arc)) return distance_by(space, solution.tree, arc) == length_of(space, solution);
  return solution.on_best[arc.to] && is_tight(space, solution.tree, arc);
}

/// The states that can reach neither a goal nor the frontier. Empty without a goal.
StateSet sure_traps(const StateSpace& space, const Solution& solution);
/// The states that can reach no goal. Empty where that is unknown.
StateSet find_traps(const StateSpace& space, const Solution& solution);

}  // namespace decant
