#pragma once

#include "layout/geometry.hpp"

/// Layouts whose states' places are given: by the puzzle, or by one of Graphviz's engines.
namespace decant {

/// Positions in any units, with y growing downward.
struct Sketch {
  std::vector<Point> points;
  std::vector<Path> paths{};  // for each line, where it is not to be straight
  bool stretches = false;     // the axes may be scaled apart
  bool is_tight = false;  // the page is so narrow that the room round and between states goes to their labels
};

/// Sets states that share a point in a small ring round it.
void part_twins(const Sizes& sizes, std::vector<Point>& points);

/// The scale at which a sketch fills a room, unless its lines would then be needlessly long.
Point filling_scale(const Sizes& sizes, const Sketch& sketch, Point room);

/// The states' centres alone.
Geometry place_at_points(const Sizes& sizes, const Sketch& sketch, Point scale);
bool states_have_room(const Sizes& sizes, const Sketch& sketch, const Geometry& geometry);
void route_between_points(const Sizes& sizes, const Sketch& sketch, Point scale, Geometry& geometry);

/// The median length of a sample of lines.
double usual_length(const Sizes& sizes, const std::vector<Point>& points);

}  // namespace decant
