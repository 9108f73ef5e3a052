#pragma once

#include <bit>
#include <vector>

#include "sources/jugs/jug_set.hpp"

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

  /// Makes this the state from which `after` counts.
  void stand_at(const Level* levels);

  /// The slot once `water` has passed from one jug to another. The number of jugs stands for tap or drain.
  /// It has no branch, as the processor could predict none.
  std::size_t after(std::size_t from, std::size_t to, Level water) const {
    std::uint64_t empty = empty_ & ~(std::uint64_t{water != 0} << to);
    std::uint64_t full = full_ & ~(std::uint64_t{water != 0} << from);
    empty |= std::uint64_t{levels_[from] == water} << from;
    full |= std::uint64_t{levels_[to] + water == capacities_[to]} << to;
    const auto face = static_cast<std::size_t>(std::countr_zero(empty | full | std::uint64_t{1} << jugs_));
    const std::size_t* strides = &strides_[face * (jugs_ + 1)];
    return firsts_[2 * face + (full >> face & 1U)] + places_[face] + water * (strides[to] - strides[from]);
  }

 private:
  std::size_t jugs_;
  std::vector<Level> capacities_;
  std::vector<std::size_t> strides_;  // for each jug's faces, what one step in each other jug is worth
  std::vector<std::size_t> firsts_;   // where each jug's empty face and full face begin
  std::size_t size_ = 0;

  const Level* levels_ = nullptr;
  std::uint64_t empty_ = 0;  // a bit for each jug
  std::uint64_t full_ = 0;
  std::vector<std::size_t> places_;  // on each jug's faces
};

/// How many states are sure to be reachable, or the largest count there is if more.
std::uint64_t least_states(const JugSet& jugs);

}  // namespace decant
