#pragma once

#include "layout/geometry.hpp"
#include "layout/layered/layering.hpp"

namespace decant {

/// The room that a node takes. From here on x runs across the layers and y along them.
struct Slot {
  double before = 0;  // across, from its centre, with margins
  double after = 0;
  double depth = 0;  // half its size along
  double hold = 0;   // a line can leave straight from this far to either side of its centre
  double loop = 0;   // how far a state's self-loop reaches, to bring its name clear of the other lines
};

/// The lane in which a line's name stands.
struct NameLane {
  std::uint32_t node = no_state;
  int side = 0;  // -1 before the line, 1 after it, and 0 across it
};

/// Sizes with x across the layers.
Sizes across_layers(Sizes sizes, bool down);

/// Gives each name the lane where it adds least to the figure. Its side is left open.
/// `depth_weight` is what a pixel along the layers is worth in pixels across them.
std::vector<NameLane> choose_name_lanes(const Sizes& sizes, const Layering& layering, const Spacing& spacing,
                                        double depth_weight);

/// Turns each name away from its line's ends, or else to the side `usual`.
void choose_name_sides(const Sizes& sizes, const Layering& layering, const std::vector<double>& offsets,
                       int usual, std::vector<NameLane>& names);

/// Self-loops stand on the side `loop_side` of their states.
std::vector<Slot> make_slots(const Sizes& sizes, const Layering& layering, const Spacing& spacing,
                             const std::vector<NameLane>& names, int loop_side);

/// From a line to the near side of its name.
inline double name_distance(const LineSize& line, const Spacing& spacing) {
  return line.badge.x + spacing.name_gap;
}

}  // namespace decant
