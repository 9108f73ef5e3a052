#include "layout/layered/simplex.hpp"

#include "helpers.hpp"

namespace decant::test {
namespace {

std::int64_t cost_of(const std::vector<std::int64_t>& values, const std::vector<Wish>& wishes) {
  std::int64_t cost = 0;
  for (const Wish& wish : wishes)
    cost += wish.weight * std::max<std::int64_t>(0, values[wish.lesser] + wish.gap - values[wish.greater]);
  return cost;
}

}  // namespace

// The cost is convex in such a way that values are best exactly when no set of them gains by moving one step.
TEST_CASE("settled values cannot be improved", "[layout]") {
  Dice dice(11);
  for (int round = 0; round < 300; ++round) {
    const int count = dice.roll(2, 8);
    std::vector<Wish> wishes;
    for (int i = dice.roll(0, 25); i > 0; --i) {
      const auto lesser = static_cast<std::uint32_t>(dice.roll(0, count - 1));
      const auto greater = static_cast<std::uint32_t>(dice.roll(0, count - 1));
      const bool must = lesser < greater && dice.roll(0, 2) == 0;
      if (lesser != greater)
        wishes.push_back({lesser, greater, dice.roll(-5, 9), must ? Wish::must : dice.roll(1, 6)});
    }
    const std::vector<int> guess = dice.roll(count, -20, 20);
    const std::vector<std::int64_t> values = settle({guess.begin(), guess.end()}, wishes);
    const std::int64_t cost = cost_of(values, wishes);
    REQUIRE(cost < Wish::must);
    std::int64_t least = cost;
    for (unsigned set = 1; set < 1U << count; ++set) {
      std::vector<std::int64_t> moved = values;
      for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += set >> i & 1;
      least = std::min(least, cost_of(moved, wishes));
    }
    REQUIRE(least == cost);
  }
}

}  // namespace decant::test
