#pragma once

#include "layout/layered/workbench.hpp"

namespace decant {

/// For each line, how much of the strokes on either side each of its corners takes for a curve, from 0 to 1.
using Roundness = std::vector<std::vector<double>>;

/// Only so round that no curve can stray out of its lane.
Roundness least_roundness(const Draft& draft);

/// Rounds each corner as widely as is no more trouble, and then gives each name its best spot.
Roundness widest_roundness(Workbench& bench);

/// Makes the routes of the courses.
void curve(const Sizes& sizes, const Spacing& spacing, const Roundness& roundness, Draft& draft);

}  // namespace decant
