#include "core/ways_on.hpp"

#include "core/search.hpp"
#include "core/storage.hpp"

namespace decant {
namespace {

/// The reversed graph, with one more vertex from which each goal move leads back.
void reverse_from_finish(const StateSpace& space, const Solution& solution, ArenaGraph& into) {
  std::vector<StoredArc> finishing;
  for (StateId state = 0; state < space.states(); ++state) {
    into.add_vertex(space.arcs_into(state));
    space.for_each_arc(state, [&](const Arc& arc) {
      if (solution.finishes(arc)) finishing.push_back({arc.from, {arc.move}});
    });
  }
  StoredArc* const kept = into.allocate(finishing.size());
  into.add_vertex({kept, std::ranges::copy(finishing, kept).out});
}

}  // namespace

WaysOn::WaysOn(const StateSpace& space, const Solution& solution, Frontier frontier) {
  if (solution.outcome != Solution::solved) return;
  const bool is_by_move = !solution.goal_moves.empty();
  ArenaGraph extended;
  if (is_by_move) reverse_from_finish(space, solution, extended);
  const Graph& graph = is_by_move ? extended.graph : space.reversed();
  std::vector<StateId> sources = is_by_move ? std::vector{space.states()} : members(solution.goals);
  for (StateId state = 0; frontier == Frontier::may_be_goal && state < space.states(); ++state)
    if (space.is_frontier(state) && (is_by_move || !solution.goals[state])) sources.push_back(state);
  SearchTree tree = best_paths(space, graph, sources, Counting::moves);

  next.assign(space.states(), {no_move, no_state});
  moves.assign(tree.moves.size(), -1);
  costs = std::move(tree.cost);
  for (const StateId source : sources) moves[source] = 0;
  for (StateId state = 0; state < space.states(); ++state) {
    if (tree.predecessor[state] == state) continue;
    moves[state] = static_cast<int>(tree.moves[state]);
    Successor& way = next[state] = {arrival_move(graph, tree, state), tree.predecessor[state]};
    if (way.state == space.states())
      space.for_each_arc(state, [&](const Arc& arc) {
        if (arc.move == way.move && solution.finishes(arc)) way.state = arc.to;
      });
  }
  // Among equally good ways, the solution's own comes first.
  for (std::size_t i = 1; i < solution.steps.size(); ++i)
    next[solution.steps[i - 1].state] = {solution.steps[i].move, solution.steps[i].state};
}

}  // namespace decant
