#include "layout/graphviz.hpp"

#include "graphviz/engine.hpp"

namespace decant {
namespace {

constexpr double state_margin = 4;

}  // namespace

Sketch sketch_by_graphviz(const Sizes& sizes, const Spacing& spacing, std::string_view engine, bool rightward,
                          double timeout) {
  EngineInput input{.engine = engine, .rightward = rightward, .timeout = timeout};
  for (const StateSize& state : sizes.states)
    input.nodes.push_back(state.is_dot() ? Point{} : state.outline.grown(state_margin).half * 2);
  std::vector<std::size_t> sent;
  for (std::size_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    if (line.listed || (line.is_loop() && !line.is_marked())) continue;
    const Point label = line.is_marked()
                            ? line.name * 2 + Point{line.badge.x + spacing.name_gap + spacing.name_clearance,
                                                    spacing.name_gap}
                            : Point{};
    input.edges.push_back(
        {line.from, line.to, line.spine, sizes.states[line.to].rank < sizes.states[line.from].rank, label});
    sent.push_back(i);
  }

  EngineResult result = run_engine(input);
  Sketch sketch{std::move(result.nodes), std::vector<Path>(result.splines.empty() ? 0 : sizes.lines.size()),
                true};
  for (std::size_t edge = 0; edge < result.splines.size(); ++edge) {
    const std::vector<Point>& spline = result.splines[edge];
    if (spline.empty()) continue;
    const LineSize& line = sizes.lines[sent[edge]];
    Path& path = sketch.paths[sent[edge]];
    path = Path::line(sketch.points[line.from], spline.front());
    for (std::size_t i = 1; i + 2 < spline.size(); i += 3)
      path.curve_to(spline[i], spline[i + 1], spline[i + 2]);
    path.line_to(sketch.points[line.to]);
  }
  return sketch;
}

}  // namespace decant
