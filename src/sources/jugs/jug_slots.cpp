#include "sources/jugs/jug_slots.hpp"

#include <numeric>

namespace decant {
namespace {

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  return __builtin_mul_overflow(a, b, &a) ? UINT64_MAX : a;
}

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return __builtin_add_overflow(a, b, &a) ? UINT64_MAX : a;
}

}  // namespace

JugSlots::JugSlots(const JugSet& jugs)
    : jugs_(jugs.size()),
      capacities_(jugs.capacities),
      strides_((jugs_ + 1) * (jugs_ + 1)),
      places_(jugs_ + 1) {
  std::uint64_t slots = 0;
  for (std::size_t face = 0; face < jugs_; ++face) {
    std::uint64_t area = 1;
    for (std::size_t jug = 0; jug < jugs_; ++jug) {
      if (jug == face) continue;
      strides_[face * (jugs_ + 1) + jug] = area;
      area = times(area, capacities_[jug] + 1);
    }
    for (int side = 0; side < 2; ++side) {
      firsts_.push_back(slots);
      slots = plus(slots, area);
    }
  }
  firsts_.resize(firsts_.size() + 2, slots);
  capacities_.push_back(0);
  const bool closed = !jugs.rules.tap && !jugs.rules.drain;
  if (slots < (closed ? 1U << 20U : 1U << 26U)) size_ = slots + 1;
}

void JugSlots::stand_at(const Level* levels) {
  levels_ = levels;
  empty_ = full_ = 0;
  for (std::size_t face = 0; face < jugs_; ++face) {
    empty_ |= std::uint64_t{levels[face] == 0} << face;
    full_ |= std::uint64_t{levels[face] == capacities_[face]} << face;
    std::size_t place = 0;
    for (std::size_t jug = 0; jug < jugs_; ++jug) place += levels[jug] * strides_[face * (jugs_ + 1) + jug];
    places_[face] = place;
  }
}

// With tap and drain, every state on a face is reachable whose amounts are multiples of the capacities'
// greatest common divisor g: that is the product of (c/g + 1), less the product of (c/g - 1).
std::uint64_t least_states(const JugSet& jugs) {
  if (!jugs.rules.tap || !jugs.rules.drain) return 0;
  Level divisor = jugs.capacities.front();
  for (const Level capacity : jugs.capacities) divisor = std::gcd(divisor, capacity);
  std::uint64_t on_faces = 0;
  std::uint64_t inside = 1;
  for (const Level capacity : jugs.capacities) {
    on_faces = plus(times(on_faces, capacity / divisor + 1), times(inside, 2));
    inside = times(inside, capacity / divisor - 1);
  }
  return on_faces;
}

}  // namespace decant
