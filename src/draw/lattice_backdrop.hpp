#pragma once

#include "draw/arrange/arrangement.hpp"
#include "draw/drawing.hpp"

/// A lattice's panel, rails, numbers and titles.
namespace decant {

/// Of the widest number along each axis.
Point number_widths(const Lattice& lattice, const Typography& type);

/// Whether a solution has so many steps that they would hide a lattice of dots.
inline bool is_crowded(const Scene& scene) { return scene.lead().steps.size() > 14; }

/// Titles stay within `page`.
void draw_lattice_backdrop(const Scene& scene, const Arrangement& arrangement, const Typography& type,
                           const Box& page, Shapes& shapes);

}  // namespace decant
