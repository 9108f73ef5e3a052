#pragma once

#include "base/plane.hpp"

namespace decant {

/// Turns and mirrors points so that they fill a room of this proportion, with the first of them on the left
/// and, where that costs little, the one numbered `onward` to its right. Gives their least breadth, as a
/// share of their length.
double turn_to_fill(std::vector<Point>& points, Point room, std::size_t onward);

}  // namespace decant
