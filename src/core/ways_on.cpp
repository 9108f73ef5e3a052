#include "core/ways_on.hpp"

#include "core/search.hpp"

namespace decant {

WaysOn::WaysOn(const StateSpace& space, const Solution& solution) {
  if (solution.outcome != Solution::solved) return;
  SearchTree tree = best_paths(space, space.reversed(), members(solution.goals));
  next.assign(space.states(), {no_move, no_state});
  for (StateId state = 0; state < space.states(); ++state)
    if (tree.predecessor[state] != state)
      next[state] = {arrival_move(space.reversed(), tree, state), tree.predecessor[state]};
  // Among equally good ways, the solution's own comes first.
  for (std::size_t i = 1; i < solution.steps.size(); ++i)
    next[solution.steps[i - 1].state] = {solution.steps[i].move, solution.steps[i].state};

  moves.assign(space.states(), -1);
  costs = std::move(tree.cost);
  std::vector<StateId> trail;
  for (StateId state = 0; state < space.states(); ++state) {
    StateId at = state;
    for (; moves[at] < 0 && next[at].state != no_state; at = next[at].state) trail.push_back(at);
    if (solution.goals[at]) moves[at] = 0;
    for (; !trail.empty(); trail.pop_back()) moves[trail.back()] = moves[next[trail.back()].state] + 1;
  }
}

}  // namespace decant
