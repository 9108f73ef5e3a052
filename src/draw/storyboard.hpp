#pragma once

#include "draw/style.hpp"
#include "layout/placement.hpp"

namespace decant {

/// The solution as a strip of panels, with its middle left out if it would be taller than `tallest`.
/// It always has at least one row.
Section draw_storyboard(const Scene& scene, const Style& style, const Room& room, double top, double tallest);

}  // namespace decant
