#pragma once

#include <vector>

#include "core/structure.hpp"
#include "decant/solution.hpp"

namespace decant {

/// Walks a user's own path from a start, and holds it against the solution. Refuses a step that fits no move,
/// or several.
UserTrace follow(Structure& structure, const Solution& solution, const std::vector<TraceStep>& steps);

}  // namespace decant
