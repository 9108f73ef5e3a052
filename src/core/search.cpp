#include "core/search.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <numeric>

#include "base/huge_pages.hpp"
#include "decant/graph.hpp"

namespace decant {
namespace {

using Edge = Graph::edge_descriptor;

/// A search ends at the first state this far away.
struct Horizon {
  const std::uint32_t* distances = nullptr;
  std::size_t radius = 0;
};

/// A first-in, first-out queue that never frees: a search pushes each state once.
class Queue {
 public:
  using value_type = std::size_t;
  using size_type = std::size_t;

  Queue(std::size_t states, Horizon horizon) : horizon_(horizon) { reserve_huge(states_, states); }
  void push(std::size_t state) { states_.push_back(static_cast<StateId>(state)); }
  void pop() { ++first_; }
  std::size_t top() const { return states_[first_]; }
  bool empty() const {
    return first_ == states_.size() ||
           (horizon_.distances != nullptr && horizon_.distances[top()] >= horizon_.radius);
  }

 private:
  std::vector<StateId> states_;
  std::size_t first_ = 0;
  Horizon horizon_;
};

/// One byte a state, where Boost's default takes four.
enum class Colour : std::uint8_t { white, grey, black };

}  // namespace
}  // namespace decant

template <>
struct boost::color_traits<decant::Colour> {
  static decant::Colour white() { return decant::Colour::white; }
  static decant::Colour gray() { return decant::Colour::grey; }
  static decant::Colour black() { return decant::Colour::black; }
};

namespace decant {
namespace {

template <class Events>
void search_breadth_first(const Graph& graph, const std::vector<StateId>& sources, Events events,
                          Horizon horizon = {}) {
  std::vector<Colour> colours(boost::num_vertices(graph));
  Queue queue(colours.size(), horizon);
  boost::breadth_first_search(graph, sources.begin(), sources.end(), queue, boost::make_bfs_visitor(events),
                              colours.data());
}

std::uint32_t index_of(const Graph& graph, Edge edge) {
  const auto* first =
      reinterpret_cast<const char*>(graph.out_edge_list(boost::source(edge, graph)).arcs().data());
  return static_cast<std::uint32_t>(
      static_cast<std::size_t>(reinterpret_cast<const char*>(&graph[edge]) - first) / sizeof(StoredArc));
}

/// The predecessor alone does not tell which of several parallel transitions was taken.
struct RecordArrival {
  using event_filter = boost::on_tree_edge;
  std::uint32_t* arrival;
  void operator()(Edge edge, const Graph& graph) const {
    arrival[boost::target(edge, graph)] = index_of(graph, edge);
  }
};

template <class Weights>
struct RecordCheapest : boost::default_dijkstra_visitor {
  SearchTree* tree;
  const Distance* distances;
  Weights weights;

  void edge_relaxed(Edge edge, const Graph& graph) const { RecordArrival{tree->arrival.data()}(edge, graph); }
  // Left to the heap, ties would depend on the order in which a file happens to list its transitions.
  void edge_not_relaxed(Edge edge, const Graph& graph) const {
    const std::size_t from = boost::source(edge, graph);
    const std::size_t to = boost::target(edge, graph);
    if (from >= tree->predecessor[to] || distances[from] + get(weights, edge) != distances[to]) return;
    tree->predecessor[to] = static_cast<StateId>(from);
    edge_relaxed(edge, graph);
  }
};

SearchTree empty_tree(const Graph& graph) {
  SearchTree tree;
  for (auto* column : {&tree.predecessor, &tree.arrival}) reserve_huge(*column, boost::num_vertices(graph));
  tree.predecessor.resize(boost::num_vertices(graph));
  std::iota(tree.predecessor.begin(), tree.predecessor.end(), 0);
  tree.arrival.resize(boost::num_vertices(graph));
  return tree;
}

SearchTree shortest_paths(const Graph& graph, const std::vector<StateId>& sources, Counting counting) {
  SearchTree tree = empty_tree(graph);
  const std::pair recorders(boost::record_predecessors(tree.predecessor.data(), boost::on_tree_edge()),
                            RecordArrival{tree.arrival.data()});
  if (counting == Counting::if_weighted) {
    search_breadth_first(graph, sources, recorders);
    return tree;
  }
  tree.moves.resize(tree.arrival.size());
  search_breadth_first(
      graph, sources,
      std::pair(boost::record_distances(tree.moves.data(), boost::on_tree_edge()), recorders));
  return tree;
}

SearchTree cheapest_paths(const Graph& graph, const std::vector<StateId>& sources, const MoveTable& moves) {
  SearchTree tree = empty_tree(graph);
  std::vector<Distance> distances(boost::num_vertices(graph));
  std::vector<Colour> colours(distances.size());
  const auto weights = boost::make_function_property_map<Edge>([&](Edge edge) {
    return Distance{moves[graph[edge].move].cost, 1};
  });
  const Distance unreached{Decimal::from_units(~(Decimal::Units{1} << 127U)), UINT32_MAX};
  boost::dijkstra_shortest_paths(
      graph, sources.begin(), sources.end(), tree.predecessor.data(), distances.data(), weights,
      boost::get(boost::vertex_index, graph), std::less<>(), std::plus<>(), unreached, Distance{},
      RecordCheapest<decltype(weights)>{{}, &tree, distances.data(), weights}, colours.data());
  tree.cost.reserve(distances.size());
  tree.moves.reserve(distances.size());
  for (const Distance& distance : distances) {
    tree.cost.push_back(distance.cost);
    tree.moves.push_back(distance.moves);
  }
  return tree;
}

struct IsKept {
  const StateSet* left_out = nullptr;
  bool operator()(std::size_t state) const { return left_out->empty() || !(*left_out)[state]; }
};

struct IsFollowed {
  const Graph* graph = nullptr;
  const std::function<bool(const Arc&)>* follows = nullptr;

  bool operator()(Edge edge) const {
    return !*follows || (*follows)({static_cast<StateId>(boost::source(edge, *graph)),
                                    static_cast<StateId>(boost::target(edge, *graph)), (*graph)[edge].move,
                                    index_of(*graph, edge)});
  }
};

}  // namespace

SearchTree best_paths(const StateSpace& space, const Graph& graph, const std::vector<StateId>& sources,
                      Counting counting) {
  return space.weighted() ? cheapest_paths(graph, sources, space.model().moves)
                          : shortest_paths(graph, sources, counting);
}

MoveId arrival_move(const Graph& graph, const SearchTree& tree, StateId state) {
  return graph.out_edge_list(tree.predecessor[state]).arcs()[tree.arrival[state]].property.move;
}

StateSet within(const Graph& graph, const StateSet& sources, std::size_t radius) {
  std::vector<std::uint32_t> distances(sources.size());
  search_breadth_first(graph, members(sources),
                       boost::record_distances(distances.data(), boost::on_tree_edge()),
                       {distances.data(), radius});
  StateSet near = sources;
  for (std::size_t state = 0; state < near.size(); ++state)
    if (distances[state] != 0) near[state] = true;
  return near;
}

std::vector<std::uint32_t> strong_components(const StateSpace& space, const StateSet& left_out,
                                             const std::function<bool(const Arc&)>& follows) {
  const boost::filtered_graph kept(space.graph(), IsFollowed{&space.graph(), &follows}, IsKept{&left_out});
  std::vector<std::uint32_t> components(space.states());
  std::vector<std::uint32_t> roots(space.states());
  std::vector<std::uint32_t> times(space.states());
  boost::strong_components(kept, components.data(),
                           boost::root_map(roots.data()).discover_time_map(times.data()));
  return components;
}

std::vector<StateId> members(const StateSet& set) {
  std::vector<StateId> states;
  for (StateId state = 0; state < set.size(); ++state)
    if (set[state]) states.push_back(state);
  return states;
}

Decimal cost_of(const StateSpace& space, const std::vector<Step>& steps) {
  Decimal cost;
  for (const Step& step : steps)
    if (step.move != no_move) cost = cost + space.model().moves[step.move].cost;
  return cost;
}

std::optional<std::size_t> first_goal(const Solution& solution, const std::vector<Step>& steps) {
  for (std::size_t i = 0; i < steps.size(); ++i)
    if (solution.goals[steps[i].state] &&
        (solution.goal_moves.empty() || (i > 0 && solution.goal_moves[steps[i].move])))
      return i;
  return {};
}

StateSet sure_traps(const StateSpace& space, const Solution& solution) {
  if (solution.outcome == Solution::no_goal) return {};
  const bool is_by_move = !solution.goal_moves.empty();
  StateSet hopes = is_by_move ? StateSet(space.states()) : solution.goals;
  for (StateId state = 0; (is_by_move || !space.complete()) && state < space.states(); ++state) {
    if (space.is_frontier(state)) hopes[state] = true;
    space.for_each_arc(state, [&](const Arc& arc) {
      if (solution.finishes(arc)) hopes[state] = true;
    });
  }
  StateSet traps = std::ranges::find(hopes, true) == hopes.end() ? hopes : within(space.reversed(), hopes);
  traps.flip();
  for (StateId state = 0; is_by_move && state < space.states(); ++state)
    if (solution.goals[state]) traps[state] = false;
  return traps;
}

StateSet find_traps(const StateSpace& space, const Solution& solution) {
  return space.complete() ? sure_traps(space, solution) : StateSet();
}

}  // namespace decant
