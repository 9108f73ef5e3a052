#include "draw/figures.hpp"
#include "layout/layered/layered.hpp"

namespace decant::test {
namespace {

/// The least gap between a labelled state and the middle of any line that does not touch it.
double least_clearance(const Figure& figure) {
  const Arrangement& arrangement = figure.arrangement;
  const Geometry& geometry = arrangement.geometry;
  double least = HUGE_VAL;
  for (std::size_t i = 0; i < arrangement.lines.all.size(); ++i) {
    const Line& line = arrangement.lines.all[i];
    if (line.listed) continue;
    const Box reach = Box::bounding(geometry.routes[i].path.points()).grown(5);
    const Ruler ruler(geometry.routes[i].path);
    for (std::size_t state = 0; state < geometry.centres.size(); ++state) {
      const Outline outline = arrangement.extent(figure.scene, state);
      if (state == line.from || state == line.to || arrangement.labels.of(state) == nullptr ||
          !reach.overlaps(Box::around(geometry.centres[state], outline.half)))
        continue;
      ruler.walk(2, [&](Point point) {
        least = std::min(least, outline.distance(point - geometry.centres[state]));
      });
    }
  }
  return least;
}

std::uint64_t crossings_in_layers(const Scene& scene) {
  const Sizes sizes{measure_states(scene, {}),
                    measure_lines(scene, gather_lines(scene, Sharing::always), {}, {})};
  return layer_by_rank(sizes, Lanes::none).crossings;
}

}  // namespace

TEST_CASE("layers have few crossings", "[draw]") {
  const StateSpace jugs = explore(jug_model(jugs_of({3, 5, 8})));
  const StateSpace tiles = explore_example("sliding");
  const std::uint64_t in_jugs = crossings_in_layers(scene_of(jugs, solve(jugs, {"4"})));
  const std::uint64_t in_tiles = crossings_in_layers(scene_of(tiles, solve(tiles)));

  CHECK(in_jugs > 0);
  CHECK(in_jugs < 252);
  CHECK(in_tiles > 0);
  CHECK(in_tiles < 326);
}

TEST_CASE("no line touches a labelled state that it does not join", "[draw]") {
  Dice dice(4);
  for (int round = 0; round < 120; ++round) {
    const bool closed = round % 3 == 0;
    Jugs jugs = jugs_of(round % 8 == 1 ? dice.roll(3, 1, 4) : dice.roll(closed ? 3 : 2, 1, 13));
    jugs.tap = jugs.drain = !closed;
    if (round % 5 == 0) jugs.start.assign(jugs.capacities.size(), 1);
    const StateSpace space = explore(jug_model(jugs));
    const OutputOptions options{.layout = round % 4 == 2 ? "layers" : round % 16 == 3 ? "rows" : "auto"};
    INFO(space.model().about.title << ", round " << round << ", " << options.layout);
    CHECK(least_clearance(figure_of(space, solve(space, {std::to_string(dice.roll(1, 6))}), options)) > 1.3);
  }
}

TEST_CASE("the solution is a straight spine, with every step numbered", "[draw]") {
  const StateSpace space = explore_example("sliding");
  const Figure figure = figure_of(space, solve(space), {.layout = "layers"});
  const std::vector<Point>& centres = figure.arrangement.geometry.centres;
  REQUIRE(figure.scene.lead().steps.size() == 21);
  for (const SceneTrace::Step& step : figure.scene.lead().steps) {
    const SceneArc& arc = figure.scene.arcs[step.arc];
    CHECK(centres[arc.to].y == centres[arc.from].y);
    CHECK(centres[arc.to].x > centres[arc.from].x);
  }
  CHECK(render(space, solve(space), "svg", {.layout = "layers"}).find("some are numbered") ==
        std::string::npos);
}

TEST_CASE("an exercise sheet is laid out without regard to the solution", "[draw]") {
  const StateSpace space = explore(jug_model(jugs_of({3, 4, 5})));
  const Solution solution = solve(space, {"2"});
  Solution only_goals = solve(space);
  only_goals.goals = solution.goals;
  const Figure first = figure_of(space, solution, {.solution = false, .title = "Exercise"});
  const Figure second = figure_of(space, only_goals, {.solution = false, .title = "Exercise"});
  for (std::size_t state = 0; state < space.states(); ++state)
    CHECK(length(first.arrangement.geometry.centres[state] - second.arrangement.geometry.centres[state]) ==
          0);
  CHECK(first.scene.traces.empty());
}

TEST_CASE("states that share a position are set apart, and what is avoided is named", "[draw]") {
  const StateSpace twins = explore_lua(R"(start = 0
    function moves(n, move) move("on", (n + 1) % 6) end
    function position(n) return n % 3, 0 end)");
  CHECK(figure_of(twins, solve(twins)).arrangement.labels.all);
  const StateSpace jugs = explore(jug_model(jugs_of({4, 7})), {.avoid = {"4,0"}});
  CHECK(figure_of(jugs, solve(jugs)).scene.caption == "Avoiding (4, 0).");
}

TEST_CASE("on a slide, a rectangle widens and its lines stay clear", "[draw]") {
  const StateSpace space = explore(jug_model(jugs_of({4, 7})));
  const Figure figure = figure_of(space, solve(space, {"0,6"}), {.width = 1280, .height = 720});
  CHECK(figure.arrangement.labels.all);
  CHECK(Box::bounding(figure.arrangement.geometry.centres).size().x > 500);
  CHECK(least_clearance(figure) > 1.3);
}

TEST_CASE("a page keeps to the height asked for", "[draw]") {
  for (const std::vector<int>& sizes : {std::vector{4, 7}, {17, 31}, {3, 5, 8}, {1, 100}})
    for (const double height : {300.0, 450.0, 720.0, 1500.0}) {
      const StateSpace space = explore(jug_model(jugs_of(sizes)));
      const Figure figure = figure_of(space, solve(space, {"2"}), {.height = height});
      CHECK(figure.drawing.size.y == height);
      for (const Section* section : figure.drawing.sections()) CHECK(section->bottom < height);
    }
}

}  // namespace decant::test
