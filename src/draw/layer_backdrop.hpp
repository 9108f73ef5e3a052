#pragma once

#include "draw/arrange/arrangement.hpp"
#include "draw/drawing.hpp"

/// The bands behind layers, and the axes that number and count them.
namespace decant {

/// Where ranks mean something, and there is more to see than a chain.
bool wants_axes(const Scene& scene, std::size_t layers);

/// What the axes add to a graph's size.
Point axis_room(bool down, bool winds);
/// Above each strip of a graph that winds.
inline constexpr double strip_axis_room = 22;
void add_axis_room(Geometry& geometry);

/// `page` has the page's margins for its sides.
void draw_layer_backdrop(const Scene& scene, const Geometry& geometry, const Typography& type,
                         const Box& page, Shapes& shapes);

}  // namespace decant
