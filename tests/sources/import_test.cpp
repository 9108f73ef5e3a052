#include "helpers.hpp"

namespace decant::test {

TEST_CASE("nothing but ids and labels passes from a file to an output", "[sources]") {
  const StateSpace space =
      explore_dot(R"(digraph { stylesheet="secret"; a [URL="secret", image="secret", color="secret"];
    a -> b [href="secret", tooltip="secret"]; b [label=<<table><tr><td href="secret">B</td></tr></table>>] })");
  for (const char* format : {"svg", "dot", "html", "json", "graphml", "csv", "mermaid"})
    CHECK(render(space, solve(space), format).find("secret") == std::string::npos);
}

TEST_CASE("Aldebaran files are read to the last line", "[sources]") {
  const StateSpace space =
      explore(aut_model({"g.aut", " des ( 1 , 1 , 9 )\n( 1 , \"say \"a, b\"\" , 0 )\n\n(0,tau,1)"}));
  CHECK(space.id(0) == "1");
  CHECK(space.transitions() == 2);
  CHECK(space.model().moves[0].name == "say \"a, b\"");
  CHECK(space.notes().front().starts_with("7 of the file's 9 states"));

  const auto fault = [](const std::string& text) { return error_of([&] { aut_model({"g.aut", text}); }); };
  check_error(fault(""), "2:1:", "empty");
  check_error(fault("des (0,2,2)\n(0,a,1)\n"), "2:2:", "cut off");
  check_error(fault("des (0,1,2)\n(0,a,"), "2:2:", "expected a transition");
  check_error(fault("des (0,1,2)\n(0,a,2)"), "2:2:", "out of range");
  check_error(fault("des (0,1,2)\n(0,a,0 1/2 1)"), "2:2:", "probability");
}

TEST_CASE("decant's own DOT, JSON and CSV read back with the same graph and answer", "[sources]") {
  Dice dice(3);
  for (int round = 0; round < 150; ++round) {
    Jugs jugs = jugs_of(dice.roll(dice.roll(2, 3), 1, 7));
    jugs.cost = static_cast<Jugs::Cost>(round % 3);
    const StateSpace space =
        explore(jug_model(jugs), {.depth = round % 5 == 0 ? std::optional<std::size_t>(3) : std::nullopt});
    const Solution solution = solve(space, {std::to_string(dice.roll(1, 7))});
    const std::string format = std::array{"dot", "json", "csv"}[static_cast<std::size_t>(dice.roll(0, 2))];
    const StateSpace again =
        explore(graph_model({"a." + format, render(space, solution, format, {.bare = round % 2 == 0})}));
    const Solution same = solve(again);
    INFO(space.model().about.title << " as " << format);
    REQUIRE(again.states() == space.states());
    CHECK(again.transitions() == space.transitions());
    for (StateId state = 0; state < space.states(); ++state)
      CHECK(std::tuple(again.id(state), again.label(state), again.is_frontier(state)) ==
            std::tuple(space.id(state), space.label(state), space.is_frontier(state)));
    CHECK(same.goals == solution.goals);
    CHECK(std::tie(same.outcome, same.cost, same.proven) ==
          std::tie(solution.outcome, solution.cost, solution.proven));
    // A table cannot say that equal costs were minimised.
    if (format != "csv") CHECK(same.count == solution.count);
    CHECK(render(again, same, "path") == render(space, solution, "path"));
  }
}

TEST_CASE("a start with no moves survives every format", "[sources]") {
  const StateSpace space =
      explore_dot("digraph { a, b [class=start]; b -> c [label=\"=x\"]; a [class=\"start goal\"] }");
  for (const std::string format : {"dot", "json", "csv"}) {
    const StateSpace again = explore(graph_model({"a." + format, render(space, solve(space), format)}));
    CHECK(render(again, solve(again), "csv") == render(space, solve(space), "csv"));
  }
}

TEST_CASE("Aldebaran is written with one start", "[sources]") {
  const StateSpace one = explore_dot("digraph { a -> b [label=\"x,\\ny\"]; b -> a; b -> c [label=z] }");
  CHECK(render(one, solve(one), "aut") == "des (0,3,3)\n(0,\"x, y\",1)\n(1,\"\",0)\n(1,\"z\",2)\n");
  CHECK(render(one, solve(one), "aut", {.focus = {"c"}, .radius = 1}) == "des (0,1,2)\n(0,\"z\",1)\n");
  const StateSpace two = explore_dot("digraph { a, b [class=start]; b -> a [label=x] }");
  CHECK(render(two, solve(two), "aut") == "des (0,3,3)\n(0,\"tau\",1)\n(0,\"tau\",2)\n(2,\"x\",1)\n");
}

TEST_CASE("a cost is proven once no state of the frontier is nearer", "[sources]") {
  const auto is_proven = [](int detour) {
    const std::string text = fmt::format("digraph {{ s -> g [cost=5]; s -> a [cost={}]; a -> g }}", detour);
    return solve(explore(dot_model({"a.dot", text}), {.depth = 1}), {"g"}).proven;
  };
  CHECK(!is_proven(3));
  CHECK(is_proven(5));
}

}  // namespace decant::test
