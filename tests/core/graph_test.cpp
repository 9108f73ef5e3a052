#include "helpers.hpp"

namespace decant::test {
namespace {

/// Boost's own storage, which a copy of the graph must not be told from.
using StockGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Successor>;

template <class AnyGraph>
std::vector<std::array<std::size_t, 3>> edges_of(const AnyGraph& graph) {
  std::vector<std::array<std::size_t, 3>> listed;
  for (const auto edge : boost::make_iterator_range(boost::edges(graph)))
    listed.push_back({boost::source(edge, graph), boost::target(edge, graph), graph[edge].move});
  return listed;
}

template <class AnyGraph>
void change(AnyGraph& graph, int how, std::size_t from, std::size_t to, MoveId move) {
  const auto [edge, exists] = boost::edge(from, to, graph);
  if (how == 0) {
    boost::clear_vertex(from, graph);
    boost::remove_vertex(from, graph);
    boost::add_vertex(graph);
  } else if (how == 1) {
    boost::remove_edge(from, to, graph);
  } else if (how == 2 && exists) {
    boost::remove_edge(edge, graph);
  } else if (how == 3) {
    boost::remove_out_edge_if(
        from, [&](const auto& each) { return graph[each].move % 3 == 0; }, graph);
  } else if (how == 4) {
    AnyGraph other = graph;
    graph.clear();
    graph.swap(other);
  } else {
    graph[boost::add_edge(from, to, graph).first].move = move;
  }
}

}  // namespace

TEST_CASE("a copy of the graph changes as Boost's own does", "[core]") {
  const StateSpace space = explore(jug_model(jugs_of({4, 7})));
  const auto before = edges_of(space.graph());
  auto copy = space.graph();
  StockGraph stock(space.states());
  for (const auto& [from, to, move] : before)
    boost::add_edge(from, to, {static_cast<MoveId>(move), 0}, stock);

  Dice dice(3);
  for (int round = 0; round < 500; ++round) {
    const int how = dice.roll(0, 19);
    const std::vector<int> ends = dice.roll(2, 0, 21);
    const MoveId move = round % 2 == 0 ? no_move - round : 0x8000'0000U + round;
    change(copy, how, ends[0], ends[1], move);
    change(stock, how, ends[0], ends[1], move);
    REQUIRE(edges_of(copy) == edges_of(stock));
  }
  CHECK(edges_of(space.graph()) == before);
}

TEST_CASE("an edge of a copy outlasts changes to the others", "[core]") {
  Graph copy = explore(jug_model(jugs_of({4, 7}))).graph();
  const auto edge = *std::next(boost::out_edges(0, copy).first);
  const Transition* property = &copy[edge];
  const MoveId move = property->move;
  for (int i = 0; i < 100; ++i) boost::add_edge(0, boost::add_vertex(copy), Transition{9}, copy);
  boost::remove_edge(*boost::out_edges(0, copy).first, copy);

  REQUIRE(*boost::out_edges(0, copy).first == edge);
  CHECK(&copy[*boost::out_edges(0, copy).first] == property);
  CHECK(copy[edge].move == move);
  boost::remove_edge(edge, copy);
  CHECK(boost::out_degree(0, copy) == 100);
}

TEST_CASE("a space's own graphs take 8 bytes a transition", "[core]") {
  const StateSpace space = explore(jug_model(jugs_of({4, 7})));
  for (const Graph* graph : {&space.graph(), &space.reversed()}) {
    const auto first = boost::out_edges(0, *graph).first;
    const auto address = [&](const auto& edge) { return reinterpret_cast<const char*>(&(*graph)[edge]); };
    CHECK(address(*std::next(first)) - address(*first) == 8);
  }
}

}  // namespace decant::test
