#pragma once

#include <random>

#include "layout/layered/layering.hpp"

namespace decant {

/// The states from first to last. A line that runs against this order points back, so no cycle is left.
using Sequence = std::vector<std::uint32_t>;

/// Offers ways to break a graph's cycles. In each, the starts come first and the spine runs forward.
class CycleBreaker {
 public:
  CycleBreaker(const Sizes& sizes, std::minstd_rand& random);

  /// By distance from the start.
  Sequence breadth_first();
  /// Only a line that closes a cycle points back.
  Sequence depth_first();
  /// With one state moved past a neighbour.
  Sequence varied(Sequence sequence);

  /// Whether some line must point back if this one does not.
  bool closes_cycle(const LineSize& line) const { return components_[line.from] == components_[line.to]; }

 private:
  Sequence by_finishing();
  void find_components();
  void shuffle(std::vector<std::uint32_t>& items);
  Sequence settled(Sequence sequence) const;

  const Sizes& sizes_;
  std::minstd_rand& random_;
  std::vector<std::vector<std::uint32_t>> successors_;
  std::vector<std::uint32_t> spine_;
  std::vector<std::uint32_t> components_;  // strongly connected, of each state
};

}  // namespace decant
