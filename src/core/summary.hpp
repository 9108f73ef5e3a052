#pragma once

#include <string>

#include "decant/solution.hpp"

namespace decant {

/// "6 moves (one of 2)", or "cost 17 in 5 moves", for a solved puzzle.
std::string length_in_words(const StateSpace& space, const Solution& solution);

}  // namespace decant
