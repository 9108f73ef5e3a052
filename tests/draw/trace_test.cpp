#include "draw/figures.hpp"

namespace decant::test {
namespace {

Trace trace_by(const StateSpace& space, std::string_view name, const std::vector<std::string>& moves) {
  Trace trace{name, 0, {}};
  for (const std::string& move : moves)
    space.for_each_arc(trace.state_after(trace.arcs.size()), [&](const Arc& arc) {
      if (space.model().moves[arc.move].name == move) trace.arcs.push_back(arc);
    });
  return trace;
}

}  // namespace

TEST_CASE("a trace may come back to a state, beside another trace", "[draw]") {
  const StateSpace space = explore_dot(
      "digraph { a -> b [label=go]; b -> a [label=back]; b -> c [label=on]; a -> c [label=skip] }");
  const Solution solution = solve(space);
  const std::vector traces{trace_by(space, "first", {"go", "back", "go", "on"}),
                           trace_by(space, "second", {"skip"})};
  std::vector<std::string> warnings;
  const Figure figure = make_figure(make_scene(View(space, solution, {}), traces, {}), Style(), {}, warnings);

  std::vector<std::string> badges;
  for (const Name& name : figure.arrangement.names) badges.push_back(name.badge);
  std::ranges::sort(badges);
  CHECK(badges == std::vector<std::string>{"", "1,3", "2", "4"});
  const auto is_heavy_head = [](const Shape& shape) {
    return std::holds_alternative<Arrowhead>(shape.form) && shape.look.fill == Ink::text;
  };
  CHECK(std::ranges::count_if(figure.drawing.graph.shapes, is_heavy_head) == 4);
}

}  // namespace decant::test
