#pragma once

#include <string>

#include "decant/solution.hpp"

namespace decant {

/// The number of shortest solutions, in decimal, from the states that `on_best` marks.
std::string count_solutions(const StateSpace& space, const Solution& solution, bool is_exact);

}  // namespace decant
