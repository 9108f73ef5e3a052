#pragma once

#include <string>

#include "decant/solution.hpp"

namespace decant {

/// "6 moves (one of 2)", or "cost 17 in 5 moves", for a solved puzzle.
std::string length_in_words(const StateSpace& space, const Solution& solution);

/// "8 moves; it reaches the goal; its first detour is step 1". The detour is told only if it `judges`.
std::string trace_in_words(const StateSpace& space, const Solution& solution, bool judges = true);

}  // namespace decant
