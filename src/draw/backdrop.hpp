#pragma once

#include "draw/graph_drawing.hpp"

namespace decant {

/// Adds the graph's axes, if it has any, and then the graph.
MarksUsed draw_on_backdrop(const Brief& brief, const Arrangement& arrangement, const Pens& pens,
                           const Column& column, Shapes& shapes);

}  // namespace decant
