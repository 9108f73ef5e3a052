#pragma once

#include <vector>

#include "models/jugs/jug_set.hpp"

namespace decant {

/// Gives each state a slot of its own, so that exploring needs no hash table.
///
/// After any move some jug is empty or full: the state lies on a face of the box of all amounts. A state's
/// slot is its place on the faces of the first such jug. The last slot is for a start on no face.
class JugSlots {
 public:
  explicit JugSlots(const JugSet& jugs);

  /// 0 if a table of slots would be too large or too sparse to pay.
  std::size_t size() const { return size_; }

  std::size_t of(const Level* levels) const {
    std::size_t face = 0;
    while (face < jugs_ && levels[face] != 0 && levels[face] != capacities_[face]) ++face;
    if (face == jugs_) return size_ - 1;
    const std::size_t* strides = &strides_[face * jugs_];
    std::size_t slot = firsts_[2 * face + (levels[face] == 0 ? 0 : 1)];
    for (std::size_t jug = 0; jug < jugs_; ++jug) slot += levels[jug] * strides[jug];
    return slot;
  }

 private:
  std::size_t jugs_;
  std::vector<Level> capacities_;
  std::vector<std::size_t> strides_;  // for each jug's faces, what one step in each other jug is worth
  std::vector<std::size_t> firsts_;   // where each jug's empty face and full face begin
  std::size_t size_ = 0;
};

/// How many states are sure to be reachable, or the largest count there is if more.
std::uint64_t least_states(const JugSet& jugs);

}  // namespace decant
