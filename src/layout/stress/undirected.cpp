#include "layout/stress/undirected.hpp"

#include <memory>
#include <numeric>
#include <utility>

namespace decant {
namespace {

/// The first state of each connected part.
std::vector<std::uint32_t> parts_of(const Sizes& sizes) {
  std::vector<std::uint32_t> leaders(sizes.states.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::uint32_t state) {
    while (leaders[state] != state) state = leaders[state] = leaders[leaders[state]];
    return state;
  };
  for (const LineSize& line : sizes.lines) {
    const std::uint32_t one = leader_of(line.from);
    const std::uint32_t other = leader_of(line.to);
    leaders[std::max(one, other)] = std::min(one, other);
  }
  std::vector<std::uint32_t> firsts;
  for (std::uint32_t state = 0; state < leaders.size(); ++state)
    if (leaders[state] == state) firsts.push_back(state);
  return firsts;
}

}  // namespace

Undirected::Undirected(const Sizes& sizes) {
  std::vector<std::uint32_t> parts = parts_of(sizes);
  if (parts.size() == 1) parts.clear();
  const auto hub = static_cast<std::uint32_t>(sizes.states.size());
  const auto for_each_end = [&](const auto& visit) {
    const auto both = [&](std::uint32_t one, std::uint32_t other) { visit(one, other), visit(other, one); };
    for (const LineSize& line : sizes.lines)
      if (!line.is_loop() && (!line.twin || line.from < line.to)) both(line.from, line.to);
    for (const std::uint32_t first : parts) both(first, hub);
  };
  firsts_.resize(sizes.states.size() + (parts.empty() ? 1 : 2));
  for_each_end([&](std::uint32_t vertex, std::uint32_t /*other*/) { ++firsts_[vertex]; });
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  others_.resize(firsts_.back());
  for_each_end([&](std::uint32_t vertex, std::uint32_t other) { others_[--firsts_[vertex]] = other; });
  // Which way a line runs follows the solution, and the order of a sum must not.
  for (std::size_t vertex = 0; vertex < vertices(); ++vertex)
    std::sort(others_.begin() + firsts_[vertex], others_.begin() + firsts_[vertex + 1]);
}

// It runs hundreds of times for one figure, and is written with no branch that depends on the graph.
void Undirected::measure_from(std::uint32_t source, float* distances) const {
  const auto queue = std::make_unique_for_overwrite<std::uint32_t[]>(vertices() + 1);
  std::vector<std::uint8_t> is_new(vertices(), 1);
  queue[0] = source;
  is_new[source] = 0;
  std::size_t found = 1;
  for (std::size_t next = 0, distance = 0; next < found; ++distance)
    for (const std::size_t end = found; next < end; ++next) {
      distances[queue[next]] = static_cast<float>(distance);
      for (const std::uint32_t other : of(queue[next])) {
        queue[found] = other;
        found += std::exchange(is_new[other], 0);
      }
    }
}

}  // namespace decant
