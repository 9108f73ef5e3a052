#pragma once

#include <span>
#include <vector>

#include "sources/jugs/jug_set.hpp"

namespace decant {

/// Water passes from one place to another. The place after the last jug is the tap and the drain.
struct Pouring {
  std::size_t from, to;
};

/// Gives each state a slot of its own, so that exploring needs no hash table.
///
/// After any move some jug is empty or full: the state lies on a face of the box of all amounts. A state's
/// slot is its place on the faces of the first such jug. The last slot is for a start on no face.
class JugSlots {
 public:
  /// Slots are worked out for this many pourings at once, and without a branch, as none could be predicted.
  static constexpr std::size_t lanes = 4;

  JugSlots(const JugSet& jugs, std::span<const Pouring> pourings);

  /// 0 if a table of slots would be too large or too sparse to pay.
  std::size_t size() const { return size_; }

  /// The slot after each pouring, given the water that it moves. Both lists are padded to whole `lanes`.
  void find(const Level* levels, std::span<const Level> waters, std::uint32_t* slots) const;

 private:
  using Lanes = std::uint32_t __attribute__((vector_size(lanes * sizeof(std::uint32_t))));
  /// One jug's part in `lanes` pourings. A lane of `gives` or `takes` has every bit set, or none.
  struct Share {
    Lanes gives{}, takes{};
    Lanes capacity{};
    Lanes empty_face{}, full_face{};  // where each begins
  };

  std::size_t jugs_;
  std::vector<Share> shares_;  // of every jug, for each group of pourings
  std::size_t size_ = 0;
};

/// How many states are sure to be reachable, or the largest count there is if more.
std::uint64_t least_states(const JugSet& jugs);

}  // namespace decant
