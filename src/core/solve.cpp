#include <algorithm>
#include <future>
#include <numeric>

#include "base/text.hpp"
#include "core/count.hpp"
#include "core/follow.hpp"
#include "core/goals.hpp"
#include "core/search.hpp"
#include "core/structure.hpp"

namespace decant {
namespace {

/// Where the best solutions leave the search tree: at a goal, or by a goal move.
struct Endings {
  std::vector<StateId> states;
  std::optional<Arc> last;  // of the first of them
};

template <class Test>
Endings nearest_arcs(const StateSpace& space, const SearchTree& tree, Test finishes) {
  Endings nearest;
  for (StateId state = 0; state < space.states(); ++state)
    space.for_each_arc(state, [&](const Arc& arc) {
      if (!finishes(arc)) return;
      const Distance distance = distance_by(space, tree, arc);
      if (!nearest.last || distance < distance_by(space, tree, *nearest.last)) nearest = {{}, arc};
      if (distance == distance_by(space, tree, *nearest.last)) nearest.states.push_back(state);
    });
  return nearest;
}

Endings nearest_endings(const StateSpace& space, const Solution& solution) {
  if (!solution.goal_moves.empty())
    return nearest_arcs(space, solution.tree, [&](const Arc& arc) { return solution.finishes(arc); });
  const auto distance = [&](StateId state) { return distance_to(space, solution.tree, state); };
  std::vector<StateId> nearest;
  for (const StateId goal : members(solution.goals)) {
    if (!nearest.empty() && distance(goal) < distance(nearest.front())) nearest.clear();
    if (nearest.empty() || distance(goal) == distance(nearest.front())) nearest.push_back(goal);
  }
  return {std::move(nearest), {}};
}

std::vector<Step> steps_to(const StateSpace& space, const SearchTree& tree, const Endings& endings) {
  StateId state = endings.states.front();
  std::vector<Step> steps;
  steps.reserve(moves_to(space, tree, state) + std::size_t{2});
  if (endings.last) steps.push_back({endings.last->move, endings.last->to, endings.last->index});
  for (; tree.predecessor[state] != state; state = tree.predecessor[state])
    steps.push_back({arrival_move(space.graph(), tree, state), state, tree.arrival[state]});
  steps.push_back({no_move, state});
  std::ranges::reverse(steps);
  return steps;
}

std::vector<Step> best_loop(const StateSpace& space, StateId home) {
  const SearchTree tree = best_paths(space, space.graph(), {home}, Counting::moves);
  const auto closes = [&](const Arc& arc) {
    return arc.to == home && is_step(space, arc) &&
           (arc.from == home || tree.predecessor[arc.from] != arc.from);
  };
  std::vector<Step> steps = steps_to(space, tree, nearest_arcs(space, tree, closes));
  steps.erase(steps.begin());
  return steps;
}

// Visits states from the last move back to the first, so that each follows all that it leads to.
void mark_best(const StateSpace& space, const std::vector<StateId>& nearest, Solution& solution) {
  for (const StateId goal : nearest) solution.on_best[goal] = true;
  const auto mark = [&](StateId state) {
    space.for_each_arc(state, [&](const Arc& arc) {
      if (solution.on_best[arc.to] && is_tight(space, solution.tree, arc)) solution.on_best[state] = true;
    });
  };
  if (!space.weighted()) {
    // States are numbered breadth first, so every earlier layer lies below the first goal.
    for (StateId state = nearest.front(); state-- > 0;) mark(state);
    return;
  }
  const std::vector<std::uint32_t>& moves = solution.tree.moves;
  std::vector<std::pair<std::uint32_t, StateId>> order;
  for (StateId state = 0; state < space.states(); ++state)
    if (moves[state] < solution.moves() && solution.tree.cost[state] <= solution.cost)
      order.emplace_back(moves[state], state);
  std::ranges::stable_sort(order, std::greater<>(), &std::pair<std::uint32_t, StateId>::first);
  for (const auto& entry : order) mark(entry.second);
}

// Any way that is not yet known passes a state of the frontier.
bool is_proven(const StateSpace& space, const Solution& solution) {
  for (StateId state = 0; !space.complete() && state < space.states(); ++state)
    if (space.is_frontier(state) && distance_to(space, solution.tree, state) < length_of(space, solution))
      return false;
  return true;
}

void explain_failure(const StateSpace& space, const Aim& aim, Solution& solution) {
  solution.outcome = space.complete() ? Solution::unreachable : Solution::unknown;
  solution.reason = space.complete()
                        ? aim.why_unmet()
                        : fmt::format("no goal is among the {} explored, up to {} from the start",
                                      counted(space.states(), "state"), counted(space.depth(), "move"));
}

void find_best(const StateSpace& space, const Aim& aim, Solution& solution) {
  const Endings nearest = nearest_endings(space, solution);
  if (nearest.states.empty()) return explain_failure(space, aim, solution);
  solution.outcome = Solution::solved;
  solution.steps = steps_to(space, solution.tree, nearest);
  solution.cost = cost_of(space, solution.steps);
  if (const StateId last = solution.steps.back().state; aim.seeks_loop && aim.seeks_loop(last))
    solution.loop = best_loop(space, last);
  for (const auto* steps : {&solution.steps, &solution.loop})
    for (const Step& step : *steps) solution.on_path[step.state] = true;
  mark_best(space, nearest.states, solution);
  solution.proven = is_proven(space, solution);
}

void list_states(Structure& structure, const Question& question, Solution& solution) {
  const Pattern pattern = read_patterns(structure.scope("--list"), question.lists);
  solution.listed = members(structure.select(pattern));
  solution.notes.insert(solution.notes.end(), pattern.notes.begin(), pattern.notes.end());
}

}  // namespace

Solution ask(const StateSpace& space, const Question& question) {
  std::vector<StateId> starts(space.starts());
  std::iota(starts.begin(), starts.end(), 0);
  // The search needs no goal, so a large one takes the other core while the goals are marked.
  constexpr StateId states_worth_a_thread = 50'000;
  auto search = std::async(space.states() > states_worth_a_thread ? std::launch::async | std::launch::deferred
                                                                  : std::launch::deferred,
                           [&] { return best_paths(space, space.graph(), starts); });
  // In a goal, a trap is one for the model's own goal.
  Structure structure(space, [&] { return sure_traps(space, own_goals(space)); });
  Solution solution;
  const Aim aim = mark_goals(structure, question, solution);
  solution.on_path.resize(space.states());
  solution.on_best.resize(space.states());
  solution.tree = search.get();
  if (aim.exists) find_best(space, aim, solution);
  if (solution.outcome == Solution::solved && !space.weighted())
    solution.count = count_solutions(space, solution, question.counts_exactly);

  structure.judge_traps_by(solution);
  if (!question.lists.empty()) list_states(structure, question, solution);
  if (!question.trace.empty()) solution.trace = follow(structure, solution, question.trace);
  return solution;
}

Solution solve(const StateSpace& space, const std::vector<std::string>& goals) {
  return ask(space, {.goals = goals});
}

}  // namespace decant
