#pragma once

#include "layout/placement.hpp"

namespace decant {

/// Which marks a drawing of the graph uses, for the legend to explain.
struct MarksUsed {
  bool one_way = false;  // with an arrowhead
  bool headless_one_way = false;
  bool both_ways = false;
  bool ties = false;
  bool bars = false;
  bool all_numbered = true;
  std::optional<std::pair<std::uint8_t, std::uint8_t>> two_tone;  // the styles of one such line
};

MarksUsed draw_graph(const Scene& scene, const Placement& placement, const Room& room, Shapes& shapes);

}  // namespace decant
