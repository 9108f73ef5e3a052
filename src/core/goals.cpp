#include "core/goals.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "core/move_names.hpp"
#include "core/structure.hpp"

namespace decant {
namespace {

/// Keeps only the goals that a goal move enters.
void narrow_to_goal_moves(const StateSpace& space, Solution& solution) {
  StateSet entered(space.states());
  for (StateId state = 0; state < space.states(); ++state)
    space.for_each_arc(state, [&](const Arc& arc) {
      if (solution.finishes(arc)) entered[arc.to] = true;
    });
  solution.goals = std::move(entered);
}

void mark_moves(const StateSpace& space, const MoveNames& names, Solution& solution) {
  const MoveTable& moves = space.model().moves;
  const About& about = space.model().about;
  // A puzzle may have such a move beyond its frontier, and the answer is then unknown, not no.
  const bool is_partial = !space.complete() && about.listed_states == 0 && !about.checks_patterns;
  if (!is_partial) names.check(moves);
  solution.goal_moves.resize(moves.size());
  for (MoveId move = 0; move < moves.size(); ++move) {
    solution.goal_moves[move] = names.matches(moves[move].name);
    if (solution.goal_moves[move] && space.is_hidden(move))
      fail(Error::bad_input, "--goal-move asks for {}, which --hide-move renames tau",
           quote(moves[move].name));
  }
  solution.goal += (solution.goal.empty() ? "the move " : " by the move ") + names.describe();
  narrow_to_goal_moves(space, solution);
}

Pattern read_goals(Structure& structure, const Question& question, Solution& solution) {
  Scope scope = structure.scope("--goal");
  scope.needs_matches = question.expects_unsolved;
  std::vector<Pattern> patterns;
  for (const std::string& text : question.goals) {
    const Pattern& pattern = patterns.emplace_back(read_pattern(scope, text));
    const StateSet matched = structure.select(pattern);
    solution.notes.insert(solution.notes.end(), pattern.notes.begin(), pattern.notes.end());
    // Beside another goal that is met, this one's miss would pass unseen.
    if (question.goals.size() > 1 && pattern.notes.empty() &&
        std::ranges::find(matched, true) == matched.end())
      solution.notes.push_back(fmt::format("--goal {} matches no state that was reached.", quote(text)));
    if (patterns.size() == 1) solution.goals = matched;
    for (StateId state = 0; patterns.size() > 1 && state < matched.size(); ++state)
      if (matched[state]) solution.goals[state] = true;
  }
  Pattern any = any_of(std::move(patterns));
  solution.goal = any.description;
  return any;
}

/// `is_goal` may be empty, where the goal cannot be asked of a state outside the graph.
std::string why_no_goal(const StateSpace& space, const StateTest& is_goal, bool is_by_move) {
  for (std::size_t i = 0; is_goal && i < space.avoided_states(); ++i)
    if (is_goal(space.avoided_state(i))) return "each goal that a move leads to is avoided";
  if (const Universe listed = listed_states(space.model());
      is_goal && listed.size != 0 && !is_by_move && (listed.size == space.states() || !listed.has(is_goal)))
    return "no state in the file is a goal";
  const std::string reachable =
      space.avoided().empty() ? "reachable states" : "states reachable while avoiding " + space.avoided();
  if (is_by_move) return fmt::format("none of the {} {} has such a move", grouped(space.states()), reachable);
  if (space.states() == 1 && space.avoided().empty()) return "the start is no goal, and no move leaves it";
  return fmt::format("none of the {} {} is a goal", grouped(space.states()), reachable);
}

}  // namespace

Solution own_goals(const StateSpace& space) {
  const Model& model = space.model();
  Solution solution;
  solution.goal = model.about.goal;
  solution.goals.resize(space.states());
  if (!model.about.has_goal) return solution;
  solution.outcome = Solution::unknown;
  for (StateId state = 0; state < space.states(); ++state)
    if (model.is_goal(space.state(state))) solution.goals[state] = true;
  if (model.about.goal_moves.empty()) return solution;
  solution.goal_moves.resize(model.moves.size());
  for (const MoveId move : model.about.goal_moves) solution.goal_moves[move] = true;
  narrow_to_goal_moves(space, solution);
  return solution;
}

Aim mark_goals(Structure& structure, const Question& question, Solution& solution) {
  const StateSpace& space = structure.space();
  const bool names_states = !question.goals.empty() || question.is_goal;
  if (!names_states && question.goal_moves.empty()) {
    solution = own_goals(space);
    return {space.model().about.has_goal, {}, [&space] {
              return why_no_goal(
                  space, [&](State state) { return space.model().is_goal(state); }, false);
            }};
  }

  solution.goals.assign(space.states(), !names_states);
  const Pattern pattern = read_goals(structure, question, solution);
  for (StateId state = 0; question.is_goal && state < space.states(); ++state)
    if (question.is_goal(state)) solution.goals[state] = true;
  const bool is_by_move = !question.goal_moves.empty();
  if (is_by_move) mark_moves(space, MoveNames("--goal-move", question.goal_moves), solution);

  const bool is_about_states = !question.goals.empty() && !question.is_goal && !pattern.needs_graph;
  const auto seeks_loop = [&structure, seeks = pattern.seeks_cycle](StateId state) {
    return seeks && structure.cycles()[state];
  };
  return {true, seeks_loop, [&space, pattern, is_about_states, is_by_move] {
            if (is_about_states && !pattern.impossibility.empty()) return pattern.impossibility;
            const StateTest is_goal = [&](State state) { return pattern.holds({state}); };
            return why_no_goal(space, is_about_states ? is_goal : StateTest(), is_by_move);
          }};
}

}  // namespace decant
