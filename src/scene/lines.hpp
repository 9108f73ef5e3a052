#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace decant {

/// Turns one link for each transition, in order of `from`, into the lines of a figure: opposite pairs
/// merge, except that a step of the solution keeps a line to itself. Takes linear time.
std::vector<Link> merge_opposites(std::vector<Link> transitions, std::size_t states);

}  // namespace decant
