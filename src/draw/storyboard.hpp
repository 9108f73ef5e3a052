#pragma once

#include "draw/drawing.hpp"
#include "scene/scene.hpp"

namespace decant {

/// The solution as a strip of panels, with its middle left out if it would be taller than `tallest`.
/// It always has at least one row.
Section draw_storyboard(const Scene& scene, const Typography& type, const Column& column, double top,
                        double tallest);

}  // namespace decant
