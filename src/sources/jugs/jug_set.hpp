#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "decant/bytes.hpp"
#include "decant/sources.hpp"

namespace decant {

/// An amount as a whole number of steps.
using Level = std::uint64_t;

/// A state's bytes: a level for each jug, in two bytes if every capacity fits in them.
struct JugBytes {
  using Narrow = std::uint16_t;
  std::size_t jugs = 0;
  bool is_narrow = false;

  Level level_in(State state, std::size_t jug) const {
    return is_narrow ? from_bytes<Narrow>(State(state.data() + jug * sizeof(Narrow), sizeof(Narrow)))
                     : from_bytes<Level>(State(state.data() + jug * sizeof(Level), sizeof(Level)));
  }
  std::size_t size() const { return jugs * (is_narrow ? sizeof(Narrow) : sizeof(Level)); }
  void set_level(char* state, std::size_t jug, Level level) const {
    const auto narrow = static_cast<Narrow>(level);
    is_narrow ? std::memcpy(state + jug * sizeof narrow, &narrow, sizeof narrow)
              : std::memcpy(state + jug * sizeof level, &level, sizeof level);
  }
};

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

  Jugs rules;
  JugBytes bytes;
  Decimal step;
  std::vector<Level> capacities;
  std::vector<Level> start;
  std::vector<std::string> names;
  std::vector<std::string> variables;  // jug4, jug5a, jug1_5
};

}  // namespace decant
