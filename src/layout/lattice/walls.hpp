#pragma once

#include <optional>

#include "base/plane.hpp"

namespace decant {

/// Maps a lattice's points onto the page.
struct Grid {
  Point origin;
  Point along_x;
  Point along_y;

  Point operator()(Point point) const { return origin + along_x * point.x + along_y * point.y; }
};

/// One side of a lattice's outline. Moves along it would hide one another, so they run outside it.
struct Wall {
  Point from, to;    // in the lattice, in order of rising x, or else y
  Point outward;     // on the page
  double reach = 0;  // of its arcs, or of its rails and numbers
  double swell = 1;  // of its arcs, as a share of the usual

  double steps() const { return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }
  /// How many steps along the wall a point lies, if it is on it.
  std::optional<double> place_of(Point point) const;
};

std::vector<Wall> walls_of(const Lattice& lattice, const Grid& grid);

/// How far out the arc of a move of `span` steps reaches.
double arc_height(const Wall& wall, double span, const Outline& state);
/// How far out the rails reach, which stand in for arcs when states are dots.
inline constexpr double rail_reach = 23;

}  // namespace decant
