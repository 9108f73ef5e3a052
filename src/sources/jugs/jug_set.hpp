#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "decant/sources.hpp"

namespace decant {

/// An amount as a whole number of steps.
using Level = std::uint64_t;

/// A checked puzzle in whole steps: the largest amount that divides every capacity and the start.
struct JugSet {
  explicit JugSet(const Jugs& puzzle);

  std::size_t size() const { return capacities.size(); }
  Decimal amount(Level level) const { return Decimal::from_units(step.units() * level); }
  /// None for an amount between steps.
  std::optional<Level> level(Decimal amount) const;
  std::string with_unit(Decimal amount) const;
  /// The sum of the start's levels.
  Level water() const;

  /// A state's bytes are one level for each jug.
  static Level level_in(State state, std::size_t jug) {
    Level level = 0;
    std::memcpy(&level, state.data() + jug * sizeof level, sizeof level);
    return level;
  }

  Jugs rules;
  Decimal step;
  std::vector<Level> capacities;
  std::vector<Level> start;
  std::vector<std::string> names;
  std::vector<std::string> variables;  // jug4, jug5a, jug1_5
};

}  // namespace decant
