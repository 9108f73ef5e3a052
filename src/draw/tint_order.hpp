#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "scene/colouring.hpp"

namespace decant {

/// The numbers below `count` in the order of painting: by their tints, with the blank ones lowest.
template <class TintOf>
std::vector<std::uint32_t> in_tint_order(std::size_t count, TintOf tint_of) {
  const auto turn = [&](std::uint32_t i) { return tint::blank - std::min(tint_of(i), tint::blank); };
  std::array<std::uint32_t, tint::count + 1> firsts{};
  for (std::uint32_t i = 0; i < count; ++i) ++firsts[turn(i) + 1];
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  std::vector<std::uint32_t> order(count);
  for (std::uint32_t i = 0; i < count; ++i) order[firsts[turn(i)]++] = i;
  return order;
}

}  // namespace decant
