#pragma once

#include "layout/geometry.hpp"

namespace decant {

/// Something to be set beside a state, with a leader to it.
struct CalloutSize {
  std::uint32_t state;
  Point half;
  bool is_small;  // it stays near, and may lie on a broad mass of lines, but never on a thin one
};

/// Gives each a box if it can, in order, so that the whole fits the room: clear of the others, of heavy lines
/// and of the marks that `sizes` gives an outline.
std::vector<std::optional<Box>> place_callouts(const Sizes& sizes, const Geometry& geometry,
                                               const std::vector<CalloutSize>& wanted, Point room);

}  // namespace decant
