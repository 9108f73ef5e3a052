#pragma once

#include "layout/layered/lift.hpp"

namespace decant {

/// A layout in which every line keeps clear of the states and names, but still turns at sharp corners.
struct Draft {
  Geometry geometry;              // of its routes, only the self-loops
  std::vector<Polyline> courses;  // of the other lines, from outline to outline
};

/// What the earlier phases have decided.
struct Lanework {
  const Sizes& sizes;  // with x across the layers
  const Layering& layering;
  const std::vector<Slot>& slots;
  const std::vector<double>& offsets;
  const std::vector<NameLane>& names;
  const std::vector<SegmentPorts>& ports;
  const Channels& channels;
  const Stations& stations;
  const Lifts& lifts;
  int loop_side;
};

/// Takes each line through its lanes, and sets its name beside it.
Draft route(const Lanework& work, const Spacing& spacing);

}  // namespace decant
