#pragma once

#include <optional>

#include "sources/jugs/jug_set.hpp"

namespace decant {

/// The plane in which one or two jugs, or three closed ones, can be drawn by their amounts.
struct JugLattice {
  Lattice lattice;
  JugBytes bytes;
  std::size_t x_jug = 0;
  std::optional<std::size_t> y_jug;

  Point position(State state) const {
    return {static_cast<double>(bytes.level_in(state, x_jug)),
            y_jug ? static_cast<double>(bytes.level_in(state, *y_jug)) : 0};
  }
};

std::optional<JugLattice> jug_lattice(const JugSet& jugs);

}  // namespace decant
