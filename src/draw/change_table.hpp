#pragma once

#include "draw/drawing.hpp"
#include "scene/scene.hpp"

namespace decant {

/// A trace as a table from `top` down: its start in full, and then what each move changed. Its middle is left
/// out if it would be taller than `tallest`. Gives its bottom.
double draw_change_table(Shapes& shapes, const SceneTrace& trace, const Typography& type,
                         const Column& column, double top, double tallest);

}  // namespace decant
