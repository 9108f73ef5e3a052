#include <algorithm>
#include <future>
#include <numeric>

#include "base/text.hpp"
#include "core/count.hpp"
#include "core/pattern.hpp"
#include "core/search.hpp"

namespace decant {
namespace {

std::string why_unmatched(const Model& model, const std::string& text) {
  for (const std::string& term : Pattern(model, text).terms)
    if (std::string reason = model.why_unmatched(term); !reason.empty()) return reason;
  return {};
}

void mark_goals(const StateSpace& space, const std::vector<std::string>& patterns, Solution& solution) {
  const Model& model = space.model();
  if (patterns.empty()) {
    solution.goal = model.about.goal;
    solution.goals.resize(space.states());
    for (StateId state = 0; model.about.has_goal && state < space.states(); ++state)
      if (model.is_goal(space.state(state))) solution.goals[state] = true;
    return;
  }
  std::vector<std::string> unmatched;
  solution.goals = space.select(patterns, unmatched);
  solution.goal = describe_any(model, patterns);
  // A lone miss is an answer, and no slip, where the model has checked the pattern or a dead end is sought.
  for (const std::string& text : unmatched) {
    if (Pattern(model, text).dead_end || (model.about.checks_patterns && unmatched.size() == patterns.size()))
      continue;
    solution.notes.push_back(fmt::format("--goal {} matches no state that was reached.", quote(text)));
    if (!model.about.checks_patterns)
      solution.notes.back() += fmt::format(
          " A pattern is words in a row from a label such as {}; && joins several.", quote(space.label(0)));
  }
}

void explain_failure(const StateSpace& space, const std::vector<std::string>& patterns, Solution& solution) {
  if (!space.complete()) {
    solution.outcome = Solution::unknown;
    solution.reason = fmt::format("no goal is among the {} explored, up to {} from the start",
                                  counted(space.states(), "state"), counted(space.depth(), "move"));
    return;
  }
  solution.outcome = Solution::unreachable;
  std::vector<std::string> reasons;
  for (const std::string& text : patterns) {
    std::string reason = why_unmatched(space.model(), text);
    if (std::ranges::find(reasons, reason) == reasons.end()) reasons.push_back(std::move(reason));
  }
  if (!reasons.empty() && std::ranges::none_of(reasons, &std::string::empty)) {
    solution.reason = join(reasons, "; ");
  } else if (space.states() == 1) {
    solution.reason = "the start is no goal, and no move leaves it";
  } else {
    solution.reason = fmt::format("none of the {} reachable states is a goal", grouped(space.states()));
  }
}

std::pair<Decimal, std::uint32_t> distance_to(const StateSpace& space, const SearchTree& tree,
                                              StateId state) {
  return {space.weighted() ? tree.cost[state] : 0, moves_to(space, tree, state)};
}

std::vector<StateId> nearest_goals(const StateSpace& space, const Solution& solution) {
  const auto distance = [&](StateId state) { return distance_to(space, solution.tree, state); };
  std::vector<StateId> nearest;
  for (const StateId goal : members(solution.goals)) {
    if (!nearest.empty() && distance(goal) < distance(nearest.front())) nearest.clear();
    if (nearest.empty() || distance(goal) == distance(nearest.front())) nearest.push_back(goal);
  }
  return nearest;
}

void trace_back(const StateSpace& space, StateId goal, Solution& solution) {
  const SearchTree& tree = solution.tree;
  solution.steps.resize(moves_to(space, tree, goal) + std::size_t{1});
  StateId state = goal;
  for (std::size_t step = solution.moves(); step > 0; --step) {
    const MoveId move = arrival_move(space.graph(), tree, state);
    solution.steps[step] = {move, state};
    solution.cost = solution.cost + space.model().moves[move].cost;
    state = tree.predecessor[state];
  }
  solution.steps.front() = {no_move, state};
  for (const Step& step : solution.steps) solution.on_path[step.state] = true;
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
  const auto best = distance_to(space, solution.tree, solution.steps.back().state);
  for (StateId state = 0; !space.complete() && state < space.states(); ++state)
    if (space.is_frontier(state) && distance_to(space, solution.tree, state) < best) return false;
  return true;
}

}  // namespace

Solution solve(const StateSpace& space, const std::vector<std::string>& goals) {
  std::vector<StateId> starts(space.starts());
  std::iota(starts.begin(), starts.end(), 0);
  // The search needs no goal, so a large one takes the other core while the goals are marked.
  auto search = std::async(space.states() > 50'000 ? std::launch::async : std::launch::deferred,
                           [&] { return best_paths(space, space.graph(), starts); });
  Solution solution;
  mark_goals(space, goals, solution);
  solution.on_path.resize(space.states());
  solution.on_best.resize(space.states());
  solution.tree = search.get();
  if (goals.empty() && !space.model().about.has_goal) return solution;

  const std::vector<StateId> nearest = nearest_goals(space, solution);
  if (nearest.empty()) {
    explain_failure(space, goals, solution);
    return solution;
  }
  solution.outcome = Solution::solved;
  trace_back(space, nearest.front(), solution);
  mark_best(space, nearest, solution);
  solution.proven = is_proven(space, solution);
  if (!space.weighted()) solution.count = count_solutions(space, solution);
  return solution;
}

}  // namespace decant
