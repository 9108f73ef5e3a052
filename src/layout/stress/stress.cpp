#include "layout/stress/stress.hpp"

#include "layout/stress/relax.hpp"

namespace decant {
namespace {

struct Effort {
  std::size_t sampled;   // pivots
  std::size_t farthest;  // more of them
  int rounds;
  std::size_t witnesses;  // vertices from which the stress is measured
  double most_stress;     // that a shape has after this effort
};
constexpr Effort glance{24, 0, 6, 8, 0.195};
constexpr Effort thorough{176, 24, 24, 32, 0.14};
constexpr std::size_t most_all_pivots = 400;      // vertices
constexpr std::size_t least_worth_glance = 1500;  // vertices
constexpr std::size_t most_distances = 8'000'000;
constexpr std::size_t least_pivots = 48;

Effort effort_for(const Undirected& graph) {
  Effort effort = thorough;
  const std::size_t usual = thorough.sampled + thorough.farthest;
  const std::size_t pivots = std::clamp(most_distances / graph.vertices(), least_pivots, usual);
  effort.farthest = pivots * thorough.farthest / usual;
  effort.sampled = graph.vertices() <= most_all_pivots ? graph.vertices() : pivots - effort.farthest;
  return effort;
}

Places place(const Undirected& graph, const Effort& effort, Dice& dice) {
  std::vector<Pivot> pivots = sample_pivots(graph, effort.sampled, dice);
  complete_pivots(graph, effort.farthest, pivots);
  const Places skeleton = place_pivots(pivots, dice);
  return relax(graph, pivots, interpolate(pivots, skeleton, dice), effort.rounds);
}

// From fresh vertices, since the places were fitted to the pivots.
bool is_shape(const Undirected& graph, const Places& places, const Effort& effort, Dice& dice) {
  double pairs = 0;
  double sum = 0;
  double squares = 0;
  for (const Pivot& witness : sample_pivots(graph, effort.witnesses, dice))
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
      if (vertex == witness.vertex) continue;
      const double ratio =
          length({places.x[vertex] - places.x[witness.vertex], places.y[vertex] - places.y[witness.vertex]}) /
          witness.distances[vertex];
      pairs += 1;
      sum += ratio;
      squares += ratio * ratio;
    }
  return 1 - sum * sum / (squares * pairs) <= effort.most_stress;
}

std::vector<Point> points_of(const Places& places, std::size_t states) {
  std::vector<Point> points(states);
  for (std::size_t state = 0; state < states; ++state) points[state] = {places.x[state], places.y[state]};
  return points;
}

constexpr Dice::result_type seed = 1;

}  // namespace

std::vector<Point> least_stress(const Sizes& sizes) {
  const Undirected graph(sizes);
  Dice dice(seed);
  return points_of(place(graph, effort_for(graph), dice), sizes.states.size());
}

std::optional<std::vector<Point>> shape_if_any(const Sizes& sizes) {
  const Undirected graph(sizes);
  Dice dice(seed);
  if (graph.vertices() >= least_worth_glance && !is_shape(graph, place(graph, glance, dice), glance, dice))
    return {};
  dice.seed(seed);  // so that it is the very picture of `least_stress`
  const Places places = place(graph, effort_for(graph), dice);
  if (!is_shape(graph, places, thorough, dice)) return {};
  return points_of(places, sizes.states.size());
}

}  // namespace decant
