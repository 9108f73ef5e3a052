#pragma once

#include <functional>
#include <string>

#include "decant/solution.hpp"

namespace decant {

/// What is left to know of a question's goal, once its states and moves are marked.
struct Aim {
  bool exists = false;
  /// Whether a solution that ends in this state goes on round a cycle.
  std::function<bool(StateId)> seeks_loop{};
  /// Why no goal is in a graph that is complete.
  std::function<std::string()> why_unmet{};
};

class Structure;

/// Fills in the solution's `goals`, `goal_moves` and `goal`. The aim refers to `structure`.
Aim mark_goals(Structure& structure, const Question& question, Solution& solution);

/// The model's own goal, as the only one.
Solution own_goals(const StateSpace& space);

}  // namespace decant
