#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/sizes.hpp"

namespace decant {

using Ranks = std::vector<std::uint32_t>;

/// The part of a line between two neighbouring layers.
struct Segment {
  std::uint32_t upper;
  std::uint32_t lower;
  int weight;  // of a crossing
};

/// Nodes in rows within layers. The first nodes are the states; each of the rest is a lane, where a line
/// passes a layer.
struct Layering {
  std::size_t size() const { return spines.size(); }
  std::size_t nodes() const { return layer_of.size(); }
  std::size_t count(std::size_t layer) const { return firsts[layer + 1] - firsts[layer]; }
  std::span<std::uint32_t> operator[](std::size_t layer) {
    return {order.data() + firsts[layer], count(layer)};
  }
  std::span<const std::uint32_t> operator[](std::size_t layer) const {
    return {order.data() + firsts[layer], count(layer)};
  }
  bool has_spine(std::size_t layer) const { return spines[layer] != no_state; }
  bool is_state(std::uint32_t node) const { return node < states; }
  /// A node's place across its layer, from 0 to 1.
  double share(std::uint32_t node) const {
    return (row_of[node] + 0.5) / static_cast<double>(count(layer_of[node]));
  }
  /// A line's segments, downward. Those of a line within a layer, if it has any, are two that meet below it.
  std::span<const Segment> chain(std::size_t line) const {
    return {segments.data() + first_segments[line], segments.data() + first_segments[line + 1]};
  }
  bool is_level(const LineSize& line) const { return layer_of[line.from] == layer_of[line.to]; }
  void number_rows(std::size_t layer) {
    std::uint32_t row = 0;
    for (const std::uint32_t node : (*this)[layer]) row_of[node] = row++;
  }

  std::size_t states = 0;
  bool has_name_layers = false;
  std::vector<std::uint32_t> layer_of, row_of;  // of each node
  std::vector<std::uint32_t> order, firsts;     // the nodes, layer by layer
  std::vector<std::uint32_t> spines;            // each layer's state on the spine, if any
  std::vector<Segment> segments;
  std::vector<std::uint32_t> first_segments;  // of each line
  std::uint64_t crossings = 0;                // by weight; 0 if not counted
};

/// For each node, the segments to the layer on one side of it.
class Neighbours {
 public:
  struct Neighbour {
    std::uint32_t node;
    int weight;
  };
  enum Side { above, below };

  Neighbours(const Layering& layering, Side side);
  std::span<const Neighbour> operator[](std::uint32_t node) const {
    return {all_.data() + firsts_[node], all_.data() + firsts_[node + 1]};
  }

 private:
  std::vector<std::uint32_t> firsts_;
  std::vector<Neighbour> all_;
};

}  // namespace decant
