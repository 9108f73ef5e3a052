#pragma once

#include "layout/geometry.hpp"

namespace decant {

struct LatticeAims {
  Point room;
  bool flattens = false;  // to use the width of a low page, such as a slide
  Outline largest;        // of the states; of no size for dots
  Point number_widths;    // of the widest along each axis, for a lattice of dots
  bool has_titles;
  bool is_tight;  // its arcs keep low, to leave the room to labels
};

/// The largest lattice that fits, with room round it for what runs outside its walls and for the axes'
/// titles. It has no states yet.
Geometry size_lattice(const Lattice& lattice, const LatticeAims& aims);

/// Routes every line: across the lattice, or along a wall by arc or rail.
void route_on_lattice(const Sizes& sizes, const std::vector<Point>& positions, const Outline& largest,
                      Geometry& geometry);

}  // namespace decant
