#include "layout/stress/pivots.hpp"

#include "base/parallel.hpp"

namespace decant {
namespace {

void measure(const Undirected& graph, Pivot& pivot) {
  pivot.distances.resize(graph.vertices());
  graph.measure_from(pivot.vertex, pivot.distances.data());
}

}  // namespace

std::vector<Pivot> sample_pivots(const Undirected& graph, std::size_t count, Dice& dice) {
  std::vector<Pivot> pivots(std::min(count, graph.vertices()));
  for (std::size_t i = 0; i < pivots.size(); ++i) {
    const std::size_t first = i * graph.vertices() / pivots.size();
    const std::size_t end = (i + 1) * graph.vertices() / pivots.size();
    pivots[i].vertex = static_cast<std::uint32_t>(first + dice() % (end - first));
  }
  in_parallel(pivots.size(), pivots.size() * graph.ends(), [&](std::size_t i) { measure(graph, pivots[i]); });
  return pivots;
}

void complete_pivots(const Undirected& graph, std::size_t more, std::vector<Pivot>& pivots) {
  std::vector<float> nearest(graph.vertices(), HUGE_VALF);
  std::vector<std::uint32_t> owners(graph.vertices());
  const std::size_t count = std::min(pivots.size() + more, graph.vertices());
  for (std::uint32_t i = 0; i < count; ++i) {
    if (i == pivots.size()) {
      pivots.emplace_back().vertex =
          static_cast<std::uint32_t>(std::ranges::max_element(nearest) - nearest.begin());
      measure(graph, pivots.back());
    }
    const float* distances = pivots[i].distances.data();
    for (std::uint32_t vertex = 0; vertex < nearest.size(); ++vertex) {
      // A tie goes either way, or the first pivots would take nearly all of a dense graph.
      const float lean = ((vertex ^ i) & 1) != 0 ? -0.5F : 0.5F;
      owners[vertex] = distances[vertex] + lean < nearest[vertex] ? i : owners[vertex];
      nearest[vertex] = std::min(nearest[vertex], distances[vertex]);
    }
  }
  for (std::size_t vertex = 0; vertex < nearest.size(); ++vertex) {
    pivots[owners[vertex]].region += 1;
    pivots[owners[vertex]].radius += nearest[vertex];
  }
  for (Pivot& pivot : pivots) pivot.radius /= pivot.region;
}

}  // namespace decant
