#include "graphviz/engine.hpp"
#include "layout/layouts.hpp"

namespace decant {

Placement place_by_graphviz(const Scene& scene, const Room& room, std::string_view engine) {
  const auto labels = label_states(scene, {.wrap = 130}, room.area() / 6);
  EngineInput input{.engine = engine,
                    .nodes = scene.states.size(),
                    .node_size = labels ? labels->box.half * 2 + Point{8, 8} : Point{10, 10},
                    .keep_apart = labels.has_value(),
                    .timeout = room.timeout};
  std::vector<std::size_t> sent;
  for (std::size_t i = 0; i < scene.links.size(); ++i) {
    const Link& link = scene.links[i];
    if (link.from == link.to || link.undoes != no_link) continue;
    input.edges.push_back(
        {link.from, link.to, link.step != 0, scene.states[link.to].rank < scene.states[link.from].rank});
    sent.push_back(i);
  }

  EngineResult result = run_engine(input);
  Sketch sketch{std::move(result.nodes), std::vector<Path>(result.splines.empty() ? 0 : scene.links.size()),
                true};
  for (std::size_t edge = 0; edge < result.splines.size(); ++edge) {
    const std::vector<Point>& spline = result.splines[edge];
    if (spline.empty()) continue;
    const Link& link = scene.links[sent[edge]];
    Path& path = sketch.paths[sent[edge]];
    path = Path::line(sketch.points[link.from], spline.front());
    for (std::size_t i = 1; i + 2 < spline.size(); i += 3)
      path.curve_to(spline[i], spline[i + 1], spline[i + 2]);
    path.line_to(sketch.points[link.to]);
  }
  return place_at_points(scene, room, sketch);
}

}  // namespace decant
