#pragma once

#include "layout/stress/pivots.hpp"

namespace decant {

/// Points as two columns, for vector instructions.
struct Places {
  std::vector<float> x, y;

  explicit Places(std::size_t count) : x(count), y(count) {}
};

/// Added to a squared distance, so that equal points divide nothing by zero.
inline constexpr float least_square = 1e-6F;

/// The pivots alone, by stochastic gradient descent (Zheng, Pawar and Goodman), which seldom leaves a twist.
Places place_pivots(const std::vector<Pivot>& pivots, Dice& dice);

/// Every vertex, among the pivots that are nearest to it.
Places interpolate(const std::vector<Pivot>& pivots, const Places& skeleton, Dice& dice);

}  // namespace decant
