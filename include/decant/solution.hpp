#pragma once

#include <optional>
#include <string>
#include <vector>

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
};

struct Solution {
  /// `unknown`: no goal was met, but part of the space is unexplored.
  enum Outcome { no_goal, solved, unreachable, unknown };

  Outcome outcome = no_goal;
  std::string goal;    // in words; empty for a model's own nameless goal
  std::string reason;  // why there is no solution
  std::vector<std::string> notes;

  std::vector<Step> steps;  // the start, then one for each move
  Decimal cost;
  std::optional<std::string> count;  // of shortest solutions, in decimal; none when a cost is minimised
  bool proven = true;                // false if an unexplored part may hold a better solution

  StateSet goals;
  StateSet on_path;  // the states of `steps`
  StateSet on_best;  // the states of every equally good solution
  SearchTree tree;

  std::size_t moves() const { return steps.empty() ? 0 : steps.size() - 1; }
  bool takes(const Arc& arc) const { return on_path[arc.to] && tree.holds(arc); }
};

/// Finds the fewest moves, or the least cost and then the fewest moves, to a goal.
/// Patterns in `goals` replace the model's own goal.
Solution solve(const StateSpace& space, const std::vector<std::string>& goals = {});

}  // namespace decant
