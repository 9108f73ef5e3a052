#pragma once

#include "layout/layered/wind.hpp"

namespace decant {

/// How far each node and each segment's slant moves back towards the first layer.
struct Lifts {
  std::vector<double> nodes;
  std::vector<double> segments;
  double saved = 0;  // of the figure's length
};

inline Lifts no_lifts(const Layering& layering) {
  return {std::vector<double>(layering.nodes()), std::vector<double>(layering.segments.size())};
}

/// Lets states, names and slants of one strip rise into the room that a taller neighbour leaves. Whatever
/// stood under something still does, so no crossing is added.
Lifts lift(const Positioned& layers, const std::vector<SegmentPorts>& ports, const Stations& stations,
           const Spacing& spacing);

}  // namespace decant
