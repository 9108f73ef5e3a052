#include "layout/stress/skeleton.hpp"

namespace decant {
namespace {

constexpr int square_roots = 4;  // of the whole fall in the rate, which pow would not give alike everywhere
constexpr int epochs = (1 << square_roots) + 1;
constexpr float last_rate = 0.1F;  // at which the nearest pair moves
constexpr float blur = 3;          // in a region's radii
constexpr float jitter = 0.2F;     // so that twins can part

struct Pair {
  std::uint16_t one, other;
  float distance;
};

std::vector<Pair> shuffled_pairs(const std::vector<Pivot>& pivots, Dice& dice) {
  std::vector<Pair> pairs;
  pairs.reserve(pivots.size() * pivots.size() / 2);
  for (std::size_t one = 0; one < pivots.size(); ++one)
    for (std::size_t other = 0; other < one; ++other) {
      pairs.push_back({static_cast<std::uint16_t>(one), static_cast<std::uint16_t>(other),
                       pivots[one].distances[pivots[other].vertex]});
      std::swap(pairs.back(), pairs[dice() % pairs.size()]);
    }
  return pairs;
}

}  // namespace

Places place_pivots(const std::vector<Pivot>& pivots, Dice& dice) {
  Places places(pivots.size());
  const std::vector<Pair> pairs = shuffled_pairs(pivots, dice);
  if (pairs.empty()) return places;
  const auto [nearest, farthest] = std::ranges::minmax(pairs, {}, &Pair::distance);
  const auto mean_region = static_cast<float>(pivots[0].distances.size()) / static_cast<float>(pivots.size());
  std::vector<float> masses;
  for (std::size_t i = 0; i < pivots.size(); ++i) {
    places.x[i] = roll(dice) * farthest.distance;
    places.y[i] = roll(dice) * farthest.distance;
    masses.push_back(pivots[i].region / mean_region);
  }
  float rate = farthest.distance * farthest.distance;
  float cooling = last_rate * nearest.distance * nearest.distance / rate;
  for (int i = 0; i < square_roots; ++i) cooling = std::sqrt(cooling);
  for (int epoch = 0; epoch < epochs; ++epoch, rate *= cooling)
    for (const auto [one, other, distance] : pairs) {
      const float dx = places.x[one] - places.x[other];
      const float dy = places.y[one] - places.y[other];
      const float excess = (1 - distance / std::sqrt(dx * dx + dy * dy + least_square)) / 2;
      const float weight = rate / (distance * distance);
      const float pull = std::min(1.0F, weight * masses[other]) * excess;
      const float pull_back = std::min(1.0F, weight * masses[one]) * excess;
      places.x[one] -= pull * dx;
      places.y[one] -= pull * dy;
      places.x[other] += pull_back * dx;
      places.y[other] += pull_back * dy;
    }
  return places;
}

Places interpolate(const std::vector<Pivot>& pivots, const Places& skeleton, Dice& dice) {
  constexpr float least_weight = 1e-30F;
  const std::size_t count = pivots.front().distances.size();
  float reach = 0.1F;
  for (const Pivot& pivot : pivots) reach += blur * pivot.radius * pivot.region / static_cast<float>(count);
  Places places(count);
  std::vector<float> weights(count, least_weight);
  for (std::size_t i = 0; i < pivots.size(); ++i) {
    const float* distances = pivots[i].distances.data();
    const float x = skeleton.x[i];
    const float y = skeleton.y[i];
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      float weight = reach / (distances[vertex] + reach);
      weight *= weight;
      weight *= weight;
      weight *= weight;
      places.x[vertex] += weight * x;
      places.y[vertex] += weight * y;
      weights[vertex] += weight;
    }
  }
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    places.x[vertex] = places.x[vertex] / weights[vertex] + (roll(dice) - 0.5F) * jitter;
    places.y[vertex] = places.y[vertex] / weights[vertex] + (roll(dice) - 0.5F) * jitter;
  }
  return places;
}

}  // namespace decant
