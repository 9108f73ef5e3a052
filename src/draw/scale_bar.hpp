#pragma once

#include "draw/drawing.hpp"
#include "scene/colouring.hpp"

namespace decant {

inline constexpr double scale_bar_width = 192;
inline constexpr double scale_bar_drop = 9;  // how much more than a row its numbers need

/// The scale's colours in a row, from `left` rightward, with a few numbers under them.
void draw_scale_bar(Shapes& shapes, const Colouring::Scale& scale, const Typography& type, Point left,
                    double width, bool is_pale);

}  // namespace decant
