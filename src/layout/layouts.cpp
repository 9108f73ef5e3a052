#include "layout/layouts.hpp"

#include <array>

#include "base/text.hpp"

namespace decant {
namespace {

Placement by_position(const Scene& scene, const Room& room, std::string_view /*name*/) {
  if (scene.lattice) return place_on_lattice(scene, room, *scene.lattice);
  if (!scene.has_positions)
    fail(Error::bad_input,
         "--layout lattice needs one or two jugs, three closed jugs, or a puzzle with position; use --layout "
         "layers");
  Sketch sketch;
  for (const SceneState& state : scene.states) sketch.points.push_back(state.position);
  part_twins(scene, sketch.points);
  return place_at_points(scene, room, sketch);
}

template <Flow flow>
Placement in_layers(const Scene& scene, const Room& room, std::string_view /*name*/) {
  return place_in_layers(scene, room, flow);
}

// Position explains a whole graph best. Layers win for part of one, or where only they leave room for labels.
Placement whichever_reads_best(const Scene& scene, const Room& room, std::string_view name) {
  constexpr std::size_t few_states = 30;
  const bool is_flat = scene.lattice && scene.lattice->outline.size() < 3;
  if (!scene.has_positions || is_flat) return place_in_layers(scene, room, Flow::either);
  Placement positioned = by_position(scene, room, name);
  const bool is_sparse = scene.lattice && scene.states.size() <= few_states && positioned.spacing < 14;
  if (positioned.labels.all || (scene.is_whole && !is_sparse)) return positioned;
  Placement layered = place_in_layers(scene, room, Flow::either);
  return layered.labels.all || (scene.follows_solution && layered.labels.any()) ? std::move(layered)
                                                                                : std::move(positioned);
}

}  // namespace

std::span<const Layout> layouts() {
  static constexpr std::array<Layout, 9> all{{
      {"auto", whichever_reads_best},
      {"lattice", by_position},
      {"layers", in_layers<Flow::across>},
      {"rows", in_layers<Flow::down>},
      {"dot", place_by_graphviz},
      {"neato", place_by_graphviz},
      {"sfdp", place_by_graphviz},
      {"circo", place_by_graphviz},
      {"twopi", place_by_graphviz},
  }};
  return all;
}

Placement place(const Scene& scene, const Room& room, std::string_view layout) {
  const Layout& row = find_row(layouts(), "layout", layout);
  Placement placement;
  placement.bottom = room.top;
  if (scene.states.empty()) return placement;
  placement = row.place(scene, room, row.name);
  for (std::size_t i = 0; i < scene.links.size(); ++i)
    if (const std::uint32_t step = scene.links[i].undoes; step != no_link)
      placement.routes[i] = {placement.routes[step].path.reversed()};
  return placement;
}

void Placement::thin_lines(double length, double area) {
  const double cover = length / area;  // by lines one pixel wide
  if (cover < 0.09) return;
  line_width = std::round(10 * std::clamp(0.3 / std::sqrt(cover), 0.4, 1.0)) / 10;
  line_opacity = std::round(100 * std::clamp(0.3 / std::sqrt(cover), 0.08, 0.65)) / 100;
}

}  // namespace decant
