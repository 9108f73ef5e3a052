#pragma once

#include "draw/drawing.hpp"
#include "draw/pens.hpp"

namespace decant {

/// Which states are painted over which.
enum class Prominence { plain, goal, traced, end };

/// Adds the states from one prominence to another, with their labels, pictures and lists.
void draw_states(const Brief& brief, const Arrangement& arrangement, const Pens& pens, Prominence least,
                 Prominence most, Shapes& shapes);

}  // namespace decant
