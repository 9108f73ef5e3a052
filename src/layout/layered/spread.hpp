#pragma once

#include "layout/layered/stations.hpp"

namespace decant {

struct Range {
  double least;
  double most;
};

/// How states are to be spread. All gaps are between outlines, of which a dot has none.
struct SpreadAims {
  bool down = false;
  std::size_t per_strip = SIZE_MAX;  // layers
  Point room{};
  bool squeezes = false;  // gaps may shrink as far as they must
  bool fills = true;      // rows move apart into any room that is left

  Range layer_gap{};
  double least_step_gap = 0;  // between layers that the spine joins
  Range row_gap{};
  double spine_gap = 0;    // from the spine to the nearest row; none leaves it to suit dots
  double rim = 0;          // beyond the outermost rows
  double least_flank = 0;  // from a strip's middle to its side
  double end_room = 0;
  double turn_room = 0;  // beside the strips, if there are several
  double strip_gap = 0;
};

/// The positioning phase for many lines: rows evenly spaced about the spine, in time linear in the states.
struct Spread {
  Ribbon ribbon;
  double row_gap = 0;
  double spine_gap = 0;
  double turn_room = 0;
  double layer_pitch = 0;
  double spacing = 0;  // the least distance between the centres of neighbouring states
};

/// None if it does not fit. What squeezes always does.
std::optional<Spread> spread(const Sizes& sizes, const Layering& layering, SpreadAims aims);

/// Of each state, across its layer.
std::vector<double> offsets_of(const Sizes& sizes, const Layering& layering, const Spread& spread);

}  // namespace decant
