#pragma once

#include "draw/drawing.hpp"
#include "scene/scene.hpp"

namespace decant {

/// Each trace as a strip of panels, or as a table of what changes, with its middle left out if it would be
/// taller than its share of `tallest`. It always has at least one row. Without a limit, only panels are ever
/// left out.
Section draw_storyboard(const Scene& scene, const Typography& type, const Column& column, double top,
                        std::optional<double> tallest);

}  // namespace decant
