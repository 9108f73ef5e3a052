#pragma once

#include "draw/arrange/arrangement.hpp"
#include "draw/drawing.hpp"

/// What is set beside a shape's states: pictures of the start and the goal, and some steps' numbers.
namespace decant {

/// Finds them places within a room, and widens the geometry's bounds to hold them. Gives the longest leader
/// of a picture, which is very long for one that found no place.
double place_pins(const Brief& brief, const Sizes& sizes, Point room, Arrangement& arrangement);

/// Adds the steps' badges.
void draw_step_pins(Shapes& shapes, const Scene& scene, const Arrangement& arrangement,
                    const Typography& type);
Section draw_landmarks(const Scene& scene, const Arrangement& arrangement, const Typography& type);

}  // namespace decant
