#pragma once

#include "base/plane.hpp"

namespace decant {

/// The side of the square that a usual point has to itself, among those in its patch of this side.
double usual_room(const std::vector<Point>& points, double patch);

/// Moves each point that is within about `apart` of an earlier one to a free spot nearby.
void part_points(std::vector<Point>& points, double apart);

}  // namespace decant
