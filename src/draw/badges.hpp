#pragma once

#include "draw/clutter.hpp"
#include "layout/placement.hpp"

namespace decant {

/// Numbers and names the solution's steps where there is room, and tells whether all are numbered.
/// `arrows` has the visible part of each step.
bool draw_badges(const Scene& scene, const Placement& placement, const std::vector<Path>& arrows,
                 Clutter& clutter, Shapes& shapes);

}  // namespace decant
