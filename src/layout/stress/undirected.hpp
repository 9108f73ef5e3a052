#pragma once

#include <span>
#include <vector>

#include "scene/sizes.hpp"

namespace decant {

/// Which states a line joins, in either direction. If the graph falls into parts, one more vertex joins them,
/// so that every distance is finite.
class Undirected {
 public:
  explicit Undirected(const Sizes& sizes);

  std::size_t vertices() const { return firsts_.size() - 1; }
  std::size_t ends() const { return others_.size(); }
  std::span<const std::uint32_t> of(std::size_t vertex) const {
    return {others_.data() + firsts_[vertex], others_.data() + firsts_[vertex + 1]};
  }
  /// Fills in the number of lines from `source` to each vertex.
  void measure_from(std::uint32_t source, float* distances) const;

 private:
  std::vector<std::uint32_t> firsts_;
  std::vector<std::uint32_t> others_;
};

}  // namespace decant
