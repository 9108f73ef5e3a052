#pragma once

#include <span>
#include <string_view>

#include "layout/placement.hpp"

namespace decant {

struct Layout {
  std::string_view name;
  Placement (*place)(const Scene& scene, const Room& room, std::string_view name);
};

std::span<const Layout> layouts();

/// Lays a scene out, and routes every link.
Placement place(const Scene& scene, const Room& room, std::string_view layout);

enum class Flow { across, down, either };
Placement place_in_layers(const Scene& scene, const Room& room, Flow flow);
Placement place_on_lattice(const Scene& scene, const Room& room, const Lattice& lattice);
Placement place_by_graphviz(const Scene& scene, const Room& room, std::string_view engine);

/// Positions in any units, with y growing downward.
struct Sketch {
  std::vector<Point> points;
  std::vector<Path> paths{};  // for each link, where it is not to be straight
  bool stretches = false;     // the axes may be scaled apart
};
Placement place_at_points(const Scene& scene, const Room& room, const Sketch& sketch);
/// Sets states that share a point in a small ring round it.
void part_twins(const Scene& scene, std::vector<Point>& points);

}  // namespace decant
