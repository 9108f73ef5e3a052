#pragma once

#include "layout/placement.hpp"

namespace decant {

/// A move from a state to itself, which points along `direction`.
Path loop_route(const Scene& scene, const Placement& placement, const Link& link, Point direction);

/// A straight line, bent aside from its parallels and from any labelled state in its way.
Path direct_route(const Scene& scene, const Placement& placement, const Link& link);

/// The offset of the n-th of several parallel lines: 0, 1, -1, 2, -2, and then the same again.
inline double fan(std::uint16_t parallel) {
  const int place = parallel % 5;
  const int distance = (place + 1) / 2;
  return place % 2 == 1 ? distance : -distance;
}

}  // namespace decant
