#pragma once

#include <random>

#include "layout/layered/layering.hpp"

namespace decant {

/// Effort is bounded by steps and never by the clock, so that the same input gives the same bytes.
struct OrderEffort {
  std::size_t starts =
      1;  // from which to sweep and sift. With none there are only a few sweeps, in linear time
  bool shuffles_first = false;
  bool centres_spine = false;  // keeps about as many nodes on each side of it
};

/// About how many steps one start takes.
std::size_t steps_to_order(const Layering& layering);

/// Orders each layer so that few segments cross.
void order(Layering& layering, const OrderEffort& effort, std::minstd_rand& random);

}  // namespace decant
