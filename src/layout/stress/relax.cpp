#include "layout/stress/relax.hpp"

#include <array>

#include "base/parallel.hpp"

namespace decant {
namespace {

constexpr std::size_t block = 512;  // vertices, whose sums stay in the nearest cache
constexpr float momentum = 0.7F;
constexpr int calm_rounds = 4;     // at the end, with no momentum
constexpr float region_reach = 2;  // in radii, within which only part of a region is as far as its pivot

/// How each vertex of a block is pushed, and the weight of all that pushes it.
struct Forces {
  std::array<float, block> x{}, y{}, weight{};
};

void add_pivot(const Pivot& pivot, const Places& places, std::size_t first, std::size_t count,
               Forces& forces) {
  const float* __restrict xs = &places.x[first];
  const float* __restrict ys = &places.y[first];
  const float* __restrict distances = &pivot.distances[first];
  const float x = places.x[pivot.vertex];
  const float y = places.y[pivot.vertex];
  const float reach = std::max(1.0F, region_reach * pivot.radius);
  const float region = pivot.region;
  for (std::size_t i = 0; i < count; ++i) {
    const float dx = xs[i] - x;
    const float dy = ys[i] - y;
    const float span = std::sqrt(dx * dx + dy * dy + least_square);
    const float distant = distances[i] > reach ? distances[i] : reach;
    const float weight_by_span = region / (distant * distant * span);
    const float push = weight_by_span * (distances[i] - span);
    forces.x[i] += push * dx;
    forces.y[i] += push * dy;
    forces.weight[i] += weight_by_span * span;
  }
}

void add_neighbours(const Undirected& graph, const Places& places, std::size_t first, std::size_t count,
                    Forces& forces) {
  for (std::size_t i = 0; i < count; ++i) {
    float x = 0;
    float y = 0;
    for (const std::uint32_t other : graph.of(first + i)) {
      const float dx = places.x[first + i] - places.x[other];
      const float dy = places.y[first + i] - places.y[other];
      const float push = 1 / std::sqrt(dx * dx + dy * dy + least_square) - 1;
      x += push * dx;
      y += push * dy;
    }
    forces.x[i] += x;
    forces.y[i] += y;
    forces.weight[i] += static_cast<float>(graph.of(first + i).size());
  }
}

}  // namespace

// A round reads only the last round's places, so its blocks may go in any order.
Places relax(const Undirected& graph, const std::vector<Pivot>& pivots, Places places, int rounds) {
  const std::size_t vertices = graph.vertices();
  Places other = places;  // the round before, until the next takes its place
  for (int round = 0; round < rounds; ++round) {
    const float carried = round + calm_rounds < rounds ? momentum : 0;
    in_parallel(
        (vertices + block - 1) / block, vertices * pivots.size() + graph.ends(), [&](std::size_t turn) {
          const std::size_t first = turn * block;
          const std::size_t count = std::min(block, vertices - first);
          Forces forces;
          for (const Pivot& pivot : pivots) add_pivot(pivot, places, first, count, forces);
          add_neighbours(graph, places, first, count, forces);
          for (std::size_t i = 0, at = first; i < count; ++i, ++at) {
            other.x[at] =
                places.x[at] + forces.x[i] / forces.weight[i] + carried * (places.x[at] - other.x[at]);
            other.y[at] =
                places.y[at] + forces.y[i] / forces.weight[i] + carried * (places.y[at] - other.y[at]);
          }
        });
    std::swap(places, other);
  }
  return places;
}

}  // namespace decant
