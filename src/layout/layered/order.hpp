#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace decant {

/// States grouped by rank, each layer in an order with few crossings.
struct Layers {
  explicit Layers(const Scene& scene);

  std::size_t size() const { return spines.size(); }
  std::span<std::uint32_t> operator[](std::size_t layer) { return {&order[firsts[layer]], count(layer)}; }
  std::span<const std::uint32_t> operator[](std::size_t layer) const {
    return {&order[firsts[layer]], count(layer)};
  }
  std::size_t count(std::size_t layer) const { return firsts[layer + 1] - firsts[layer]; }
  bool has_spine(std::size_t layer) const { return spines[layer] != no_state; }

  std::vector<std::uint32_t> order;
  std::vector<std::uint32_t> firsts;
  std::vector<std::uint32_t> spines;    // each layer's state on the straight line of the solution, if any
  std::vector<std::uint32_t> layer_of;  // of each state
  std::vector<std::uint32_t> row_of;
  /// Among lines between neighbouring layers; one over the solution counts five times. 0 if not counted.
  std::uint64_t crossings = 0;
};

}  // namespace decant
