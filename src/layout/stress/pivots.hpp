#pragma once

#include <random>

#include "layout/stress/undirected.hpp"

namespace decant {

/// The standard fixes its sequence, which it does not for the distributions.
using Dice = std::minstd_rand;
inline float roll(Dice& dice) { return static_cast<float>(dice() % (1U << 16)) / (1U << 16); }

/// A vertex that stands for all those nearer to it than to any other pivot: its region.
struct Pivot {
  std::uint32_t vertex = 0;
  std::vector<float> distances;  // to every vertex
  float region = 0;              // how many vertices
  float radius = 0;              // their mean distance
};

/// Spread evenly over the vertices' order, and so over the distances from the start.
std::vector<Pivot> sample_pivots(const Undirected& graph, std::size_t count, Dice& dice);

/// Adds pivots where the others are farthest away, since a sample misses thin tails, and sizes all regions.
void complete_pivots(const Undirected& graph, std::size_t more, std::vector<Pivot>& pivots);

}  // namespace decant
