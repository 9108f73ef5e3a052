#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decant/question.hpp"
#include "decant/state_space.hpp"

namespace decant {

/// The best way from a set of sources to every state that they reach.
struct SearchTree {
  std::vector<StateId> predecessor;    // a source, or a state not reached, is its own
  std::vector<std::uint32_t> arrival;  // which of the predecessor's transitions
  std::vector<Decimal> cost;           // these two only when a cost is minimised
  std::vector<std::uint32_t> moves;

  bool holds(const Arc& arc) const {
    return arc.from != arc.to && predecessor[arc.to] == arc.from && arrival[arc.to] == arc.index;
  }
};

struct Step {
  MoveId move;  // `no_move` at the start
  StateId state;
  std::uint32_t index = 0;  // of its transition, among those of the state before
};

/// The path that `Question::trace` names.
struct UserTrace {
  std::vector<Step> steps;  // the start, then one for each move
  Decimal cost;
  bool reaches_goal = false;
  std::optional<std::size_t> first_detour;  // the first step after which the best is out of reach

  std::size_t moves() const { return steps.size() - 1; }
};

struct Solution {
  /// `unknown`: no goal was met, but part of the space is unexplored.
  enum Outcome { no_goal, solved, unreachable, unknown };

  Outcome outcome = no_goal;
  std::string goal;    // in words; empty for a model's own nameless goal
  std::string reason;  // why there is no solution
  std::vector<std::string> notes;

  std::vector<Step> steps;  // the start, then one for each move
  std::vector<Step> loop;   // for `:cycle`: one for each move from the last state round to it again
  Decimal cost;
  std::optional<std::string> count;  // of shortest solutions, in decimal; none when a cost is minimised
  bool proven = true;                // false if an unexplored part may hold a better solution

  StateSet goals;
  std::vector<bool> goal_moves;  // a flag for each move, if a goal counts only when such a move enters it
  StateSet on_path;              // the states of `steps` and `loop`
  StateSet on_best;              // the states of every equally good solution, up to any goal move
  SearchTree tree;

  std::optional<std::vector<StateId>> listed;
  std::optional<UserTrace> trace;

  std::size_t moves() const { return steps.empty() ? 0 : steps.size() - 1; }
  /// Whether a transition is a goal move into a goal.
  bool finishes(const Arc& arc) const { return !goal_moves.empty() && goal_moves[arc.move] && goals[arc.to]; }
};

/// Finds the fewest moves, or the least cost and then the fewest moves, to a goal, and answers the rest.
Solution ask(const StateSpace& space, const Question& question);

/// Patterns in `goals` replace the model's own goal.
Solution solve(const StateSpace& space, const std::vector<std::string>& goals = {});

/// So does a predicate on a state's number.
template <std::predicate<StateId> IsGoal>
Solution solve(const StateSpace& space, IsGoal is_goal) {
  return ask(space, {.is_goal = std::move(is_goal)});
}

}  // namespace decant
