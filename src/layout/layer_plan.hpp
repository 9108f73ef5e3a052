#pragma once

#include "layout/layered/order.hpp"
#include "layout/layouts.hpp"

namespace decant {

/// Where one layer stands. Layers follow one another across or down the page, or wind down it in strips.
struct Station {
  Point centre;
  Point forward;     // towards the next layer
  Point across;      // towards later rows
  double depth;      // half the size of its states, forward
  double pitch;      // between rows
  double clearance;  // between the spine and the nearest row
  std::size_t strip;

  Point at(double along, double offset) const { return centre + forward * along + across * offset; }
};

struct LayerPlan {
  Labels labels;
  std::vector<Station> stations;
  bool down = false;
  std::size_t strips = 1;
  double turn_room = 0;     // beside the strips, for lines that pass from one to the next
  double strip_height = 0;  // of the tallest
  bool has_axes = false;
  Box box;  // of the layers, without the axes
  double bottom = 0;
  double spacing = 0;
  double layer_pitch = 0;

  /// How far across its station a row lies.
  double offset(const Layers& layers, std::size_t layer, double row) const;
};

/// One arrangement to try.
struct Attempt {
  const Labels& labels;
  bool down;
  std::size_t per_strip;
  double height;
  bool squeeze = false;  // dots may come as close as they must
};

/// None if it does not fit. Squeezed dots always do.
std::optional<LayerPlan> try_plan(const Scene& scene, const Layers& layers, const Room& room,
                                  const Attempt& attempt);

/// Labels as many states as fit in the room.
LayerPlan plan_layers(const Scene& scene, const Layers& layers, const Room& room, Flow flow);

/// How many layers a link passes over.
inline std::size_t layers_skipped(const Layers& layers, const Link& link) {
  const auto [first, last] = std::minmax(layers.layer_of[link.from], layers.layer_of[link.to]);
  return last > first ? last - first - 1 : 0;
}

}  // namespace decant
