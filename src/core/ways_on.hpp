#pragma once

#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// The best way on from every state to a goal. All is empty for a puzzle without a solution.
struct WaysOn {
  /// With `Frontier::may_be_goal`, these are the least that any way could take.
  enum class Frontier { is_no_goal, may_be_goal };
  WaysOn() = default;
  WaysOn(const StateSpace& space, const Solution& solution, Frontier frontier = Frontier::is_no_goal);

  std::vector<Successor> next;  // `no_state` at a goal, and where none can be reached
  std::vector<int> moves;       // -1 where none can be reached
  std::vector<Decimal> costs;   // only when a cost is minimised
};

}  // namespace decant
