#pragma once

#include <optional>
#include <string>
#include <vector>

#include "decant/solution.hpp"

namespace decant {

struct Measurable {
  Decimal amount;
  std::uint32_t moves;  // the fewest that leave it in some vessel
};

/// The structure of a graph.
struct Stats {
  std::vector<std::size_t> layers;  // states at each distance from the start
  std::size_t self_loops = 0;
  std::size_t one_way = 0;     // other transitions with none straight back
  std::size_t components = 0;  // strongly connected
  std::size_t largest_component = 0;
  std::size_t dead_ends = 0;
  std::optional<std::size_t> traps;  // states that can reach no goal, if that is known
  std::size_t goals = 0;
  std::vector<std::string> farthest;  // a few labels from the last layer
  std::vector<Measurable> amounts;    // in rising order, for a model with vessels
};

Stats analyse(const StateSpace& space, const Solution& solution);

}  // namespace decant
