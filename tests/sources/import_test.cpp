#include "helpers.hpp"

namespace decant::test {

TEST_CASE("TLC's marks are read, and strict merges nothing", "[sources]") {
  const StateSpace space = explore_dot(R"(strict digraph G {
    subgraph cluster_graph {
      -1 [label="/\\ n = 0\n/\\ s = \"a\"", style=filled]
      2 [label="/\\ n = 1", style=filled]
      -1 -> 3; -1 -> 3; 3 -> 3
      3 [label="cut", style=filled, fillcolor=lightyellow]
    }
    subgraph cluster_legend { node [style=filled] Next }
  })");
  CHECK(space.states() == 3);
  CHECK(space.starts() == 2);
  CHECK(space.transitions() == 3);
  CHECK(space.id(0) == "-1");
  CHECK(space.label(0) == "/\\ n = 0\n/\\ s = \"a\"");
  CHECK(space.notes().empty());
}

TEST_CASE("automata mark starts and goals in their own ways", "[sources]") {
  const StateSpace learned =
      explore_dot("digraph { a; b; c [shape=doublecircle]; __start0 -> b; b -> c; a -> b }");
  CHECK(learned.id(0) == "b");
  CHECK(solve(learned).moves() == 1);
  CHECK(learned.notes() == std::vector<std::string>{"1 of the file's 3 states is unreachable and left out."});
  CHECK(explore_dot("digraph { node [label=\"\"]; a -> b -> a; b [peripheries=2] }").label(0) == "b");
  CHECK(solve(explore_dot("digraph { a -> b -> c; c [peripheries=2] }")).moves() == 2);
  CHECK(explore_dot("digraph { node [shape=point]; a -> b -> c }").states() == 3);
  CHECK(explore_dot("digraph { \"\" [shape=none]; \"\" -> a; b [class=start] }").starts() == 2);
  CHECK(explore_dot("digraph { subgraph cluster_graph { a } a -> b }").states() == 2);
  CHECK(explore_dot("digraph { a -> b [dir=both]; c -> b [dir=back] }").transitions() == 3);
  CHECK(explore_dot("digraph { in [shape=point]; a -> b; in -> a }").states() == 2);
}

TEST_CASE("a plain graph starts at its first state, and says so", "[sources]") {
  const StateSpace space =
      explore_dot("graph { x -- y -- z; z -- z; y [label=<<b>bold</b> &amp;<br/>new>] }");
  CHECK(space.transitions() == 5);
  CHECK(space.label(1) == "bold &\nnew");
  CHECK(space.notes().front().find("first state, \"x\"") != std::string::npos);
  CHECK(explore_dot("digraph { x -> y -> z }", {"y"}).states() == 2);
  check_error(error_of([] { explore_dot("digraph { x }", {"y"}); }), "2:", "matches no state");
}

TEST_CASE("nothing but ids and labels passes from a file to an output", "[sources]") {
  const StateSpace space =
      explore_dot(R"(digraph { stylesheet="secret"; a [URL="secret", image="secret", color="secret"];
    a -> b [href="secret", tooltip="secret"]; b [label=<<table><tr><td href="secret">B</td></tr></table>>] })");
  for (const char* format : {"svg", "dot", "html", "json", "graphml", "csv", "mermaid"})
    CHECK(render(space, solve(space), format).find("secret") == std::string::npos);
}

TEST_CASE("broken DOT is refused with its line", "[sources]") {
  const auto fault = [](const std::string& text) { return error_of([&] { explore_dot(text); }); };
  check_error(fault(""), "2:1:", "no graph");
  check_error(fault("digraph {\na -> b\n"), "2:2:", "cut off");
  check_error(fault("digraph {\na [label=\"b]\n}"), "2:2:", "quote");
  check_error(fault("digraph { a }\ndigraph { b }"), "2:2:", "one graph");
  check_error(fault("digraph {\n\na -> -> b }"), "2:3:", "syntax error");
  check_error(fault("digraph {\n1a -> b }"), "2:2:", "badly delimited");
  check_error(fault("digraph { a -> b [cost=-1] }"), "2:", "cost");
  check_error(fault("digraph {}"), "2:", "no states");
  check_error(fault("digraph {\na [label=\"caf\xe9\"] }"), "2:2:", "UTF-8");
  std::string chain = "digraph { 0";
  for (int i = 1; i < 6000; ++i) chain += fmt::format(" -> {}", i);
  // Graphviz 2.42 gives up on so long a chain, and hands back the part that it has read.
  StateId states = 0;
  const std::string outcome = error_of([&] { states = explore_dot(chain + " }").states(); });
  CHECK((states == 6000 || outcome.starts_with("3:")));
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

TEST_CASE("decant's own DOT reads back with the same graph and answer", "[sources]") {
  Dice dice(3);
  for (int round = 0; round < 30; ++round) {
    Jugs jugs = jugs_of(dice.roll(dice.roll(2, 3), 1, 7));
    jugs.cost = static_cast<Jugs::Cost>(round % 3);
    const StateSpace space =
        explore(jug_model(jugs), {.depth = round % 5 == 0 ? std::optional<std::size_t>(3) : std::nullopt});
    const Solution solution = solve(space, {std::to_string(dice.roll(1, 7))});
    const StateSpace again = explore_dot(render(space, solution, "dot", {.bare = round % 2 == 0}));
    const Solution same = solve(again);
    INFO(space.model().about.title << ", round " << round);
    REQUIRE(again.states() == space.states());
    CHECK(again.transitions() == space.transitions());
    for (StateId state = 0; state < space.states(); ++state)
      CHECK(std::tuple(again.id(state), again.label(state), again.is_frontier(state)) ==
            std::tuple(space.id(state), space.label(state), space.is_frontier(state)));
    CHECK(same.goals == solution.goals);
    CHECK(std::tie(same.outcome, same.cost, same.count) ==
          std::tie(solution.outcome, solution.cost, solution.count));
    CHECK(render(again, same, "path") == render(space, solution, "path"));
  }
}

}  // namespace decant::test
