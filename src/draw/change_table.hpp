#pragma once

#include "draw/drawing.hpp"
#include "scene/scene.hpp"

namespace decant {

/// A trace as a table from `top` down: its start in full, and then what each move changed. Its middle is left
/// out if it would be taller than `tallest`. It goes at the section's bottom.
void draw_change_table(Section& section, const SceneTrace& trace, const Typography& type,
                       const Column& column, double tallest);

}  // namespace decant
