#include <boost/graph/strong_components.hpp>
#include <future>

#include "helpers.hpp"

namespace decant::test {
namespace {

Puzzle<int> ladder(int rungs, int ways) {
  return {.moves =
              [=](int at, const auto& move) {
                for (int way = 0; way < ways && at < rungs; ++way) move("up", at + 1);
              },
          .goal = [=](int at) { return at == rungs; },
          .label = [](int at) { return std::to_string(at); }};
}

}  // namespace

TEST_CASE("the count of solutions is exact at any size", "[core]") {
  CHECK(solve(explore(ladder(3000, 10))).count == '1' + std::string(3000, '0'));
  const StateSpace twins =
      explore_dot("digraph { a [class=start]; b [class=start]; a -> c; b -> c; b -> d }");
  CHECK(solve(twins, {"c", "d"}).count == "3");
}

TEST_CASE("a rough count has the length and the first digits of the exact one", "[core]") {
  // 2^200, as Python prints it.
  CHECK(solve(explore(ladder(200, 2))).count ==
        "1606938044258990275541962092341162602522202993782792835301376");
  Dice dice(5);
  for (int turn = 0; turn < 10; ++turn) {
    // Lanes that part and meet carry counts of very different lengths.
    const std::vector<int> ways = dice.roll(7, 1, 9);
    const int length = dice.roll(300, 900);
    Puzzle<int> lanes{.start = 0, .label = [](int at) { return std::to_string(at); }};
    lanes.goal = [&](int at) { return at / 3 == length; };
    lanes.moves = [&](int at, const auto& move) {
      if (at / 3 == length) return;
      for (int way = 0; way < ways[static_cast<std::size_t>(at % 3)]; ++way) move("on", at + 3);
      if (at / 3 % (20 * ways.back()) == 0) move("across", at / 3 * 3 + 3 + (at + 1) % 3);
    };
    const StateSpace space = explore(lanes);
    const std::string exact = *solve(space).count;
    const std::string rough = *ask(space, {.counts_exactly = false}).count;
    CHECK(rough.size() == exact.size());
    CHECK(rough.substr(0, 20) == exact.substr(0, 20));
  }
}

TEST_CASE("the cheapest solution wins, and then the shortest", "[core]") {
  const std::string graph =
      "digraph { s -> a [cost=0.1]; a -> g [cost=0.2]; s -> g [cost=0.3]; s -> h [cost=9]; a -> h [cost=0] }";
  CHECK(solve(explore_dot(graph), {"g"}).moves() == 1);
  CHECK(solve(explore_dot(graph), {"h"}).cost.to_string() == "0.1");
  CHECK(!solve(explore_dot(graph), {"h"}).count);
  CHECK(solve(explore(dot_model({"g", graph}), {.ignore_costs = true}), {"h"}).cost == 1);
  CHECK(solve(explore_dot("digraph { edge [cost=2]; a -> b -> c }"), {"c"}).count == "1");
}

TEST_CASE("a depth leaves a frontier, and nothing is claimed beyond it", "[core]") {
  const StateSpace space = explore(ladder(9, 1), {.depth = 4});
  const Solution solution = solve(space);
  CHECK(space.states() == 5);
  CHECK(space.is_frontier(4));
  CHECK(solution.outcome == Solution::unknown);
  CHECK(analyse(space, solution).dead_ends == 0);
  CHECK(!analyse(space, solution).traps);
  CHECK(explore(ladder(9, 1), {.depth = 10}).complete());
}

TEST_CASE("the limits on states and transitions are exact", "[core]") {
  CHECK(explore(ladder(9, 1), {.max_states = 10}).states() == 10);
  check_error(error_of([] { explore(ladder(10, 1), {.max_states = 10}); }), "3:", "--max-states");
  check_error(error_of([] { explore(ladder(1, 101), {.max_states = 10}); }), "3:", "transitions");
}

TEST_CASE("the graph suits Boost's algorithms, and a copy outlives its space", "[core]") {
  const auto components = [](int small) {
    Graph copy = explore(jug_model(jugs_of({small, 7}))).graph();
    boost::add_edge(0, boost::add_vertex(copy), Transition{0}, copy);
    std::vector<int> numbers(boost::num_vertices(copy));
    return boost::strong_components(copy, numbers.data());
  };
  auto other_thread = std::async(std::launch::async, components, 5);
  CHECK(components(4) == 2);
  CHECK(other_thread.get() == 2);
}

TEST_CASE("a puzzle can use any comparable type", "[core]") {
  using Pile = std::vector<std::string>;
  const StateSpace space =
      explore(Puzzle<Pile>{.start = {"c", "a", "b"},
                           .moves =
                               [](const Pile& pile, const auto& move) {
                                 move("swap", {pile[1], pile[0], pile[2]}, 0.5);
                                 move("turn", {pile[1], pile[2], pile[0]}, 2);
                               },
                           .goal = [](const Pile& pile) { return std::ranges::is_sorted(pile); },
                           .label = [](const Pile& pile) { return join(pile, ""); }});
  const Solution solution = solve(space);
  CHECK(space.states() == 6);
  CHECK(solution.cost == 2);
  CHECK(value_of<Pile>(space, solution.steps.back().state) == Pile{"a", "b", "c"});
}

}  // namespace decant::test
