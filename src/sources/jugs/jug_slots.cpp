#include "sources/jugs/jug_slots.hpp"

#include <numeric>

namespace decant {
namespace {

constexpr std::uint64_t most_slots = 1 << 26;
constexpr std::uint64_t most_closed_slots = 1 << 20;  // as water that is neither gained nor lost reaches few

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  return __builtin_mul_overflow(a, b, &a) ? UINT64_MAX : a;
}

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return __builtin_add_overflow(a, b, &a) ? UINT64_MAX : a;
}

}  // namespace

JugSlots::JugSlots(const JugSet& jugs, std::span<const Pouring> pourings) : jugs_(jugs.size()) {
  const bool is_closed = !jugs.rules.tap && !jugs.rules.drain;
  const std::uint64_t most = is_closed ? most_closed_slots : most_slots;
  std::vector<Share> faces(jugs_);
  std::uint64_t slots = 0;
  for (std::size_t face = 0; face < jugs_; ++face) {
    std::uint64_t area = 1;
    for (std::size_t jug = 0; jug < jugs_; ++jug)
      if (jug != face) area = times(area, jugs.capacities[jug] + 1);
    faces[face].capacity += static_cast<std::uint32_t>(jugs.capacities[face]);
    faces[face].empty_face += static_cast<std::uint32_t>(slots);
    faces[face].full_face += static_cast<std::uint32_t>(slots + area);
    slots = plus(slots, times(area, 2));
    if (slots >= most || jugs.capacities[face] >= most) return;
  }
  size_ = slots + 1;

  for (std::size_t i = 0; i < pourings.size(); ++i) {
    if (i % lanes == 0) shares_.insert(shares_.end(), faces.begin(), faces.end());
    Share* const group = &shares_[i / lanes * jugs_];
    if (pourings[i].from < jugs_) group[pourings[i].from].gives[i % lanes] = UINT32_MAX;
    if (pourings[i].to < jugs_) group[pourings[i].to].takes[i % lanes] = UINT32_MAX;
  }
}

void JugSlots::find(const Level* levels, std::span<const Level> waters, std::uint32_t* slots) const {
  const auto narrow = [](Level level) { return static_cast<std::uint32_t>(level); };
  const Share* share = shares_.data();
  for (std::size_t i = 0; i < waters.size(); i += lanes) {
    const Lanes water{narrow(waters[i]), narrow(waters[i + 1]), narrow(waters[i + 2]), narrow(waters[i + 3])};
    Lanes face{};   // where it begins
    Lanes place{};  // on it, in the mixed radix of the other jugs
    Lanes is_off = ~Lanes{};
    for (std::size_t jug = 0; jug < jugs_; ++jug, ++share) {
      const Lanes level = narrow(levels[jug]) + (water & share->takes) - (water & share->gives);
      const Lanes is_empty = is_off & (level == 0);
      const Lanes is_full = is_off & (level == share->capacity);
      face |= (is_empty & share->empty_face) | (is_full & share->full_face);
      place += ~(is_empty | is_full) & (place * share->capacity + level);
      is_off &= ~(is_empty | is_full);
    }
    const Lanes slot = (is_off & narrow(size_ - 1)) | (~is_off & (face + place));
    std::memcpy(slots + i, &slot, sizeof slot);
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
