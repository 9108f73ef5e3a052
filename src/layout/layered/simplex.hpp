#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace decant {

/// That one value exceed another by at least `gap`. Each unit by which it falls short costs `weight`.
struct Wish {
  static constexpr std::int64_t must = std::int64_t{1} << 40;

  std::uint32_t lesser;
  std::uint32_t greater;
  std::int64_t gap;
  std::int64_t weight = must;
};

/// The values that cost least, found from a first guess. The wishes that must hold may not contradict each
/// other. Ranks and positions are both this problem: the dual of a least-cost circulation, solved by network
/// simplex.
std::vector<std::int64_t> settle(std::vector<std::int64_t> guess, std::span<const Wish> wishes);

}  // namespace decant
