#pragma once

#include "draw/figure.hpp"
#include "explorer/page_shapes.hpp"

namespace decant {

/// Where a figure has each state and arc, and the shapes that it paints for them.
void write_page_figure(const Figure& figure, PageShapes& shapes, JsonWriter& json);

}  // namespace decant
