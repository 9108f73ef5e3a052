#pragma once

#include "layout/geometry.hpp"
#include "layout/layered/layering.hpp"

namespace decant {

/// The room taken by all that stands side by side in one layer.
struct LayerLoad {
  double across = 0;
  double along = 0;

  void add(Point size) {
    across += size.x;
    along = std::max(along, size.y);
  }
};

/// Of each layer's lanes and states, with `margin` on both sides of a state.
inline std::vector<LayerLoad> loads_of(const Sizes& sizes, const Layering& layering, const Spacing& spacing,
                                       double margin) {
  std::vector<LayerLoad> loads(layering.size());
  for (std::uint32_t node = 0; node < layering.nodes(); ++node)
    loads[layering.layer_of[node]].add(layering.is_state(node)
                                           ? (sizes.states[node].outline.half + Point{margin, 0}) * 2
                                           : Point{spacing.lane, 0});
  return loads;
}

}  // namespace decant
