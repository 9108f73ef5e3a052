#pragma once

#include "layout/geometry.hpp"
#include "layout/layered/cycles.hpp"

namespace decant {

/// The ranks that keep lines shortest, with each line's ends in the sequence's order.
Ranks rank(const Sizes& sizes, const Sequence& sequence);

/// Moves states to later ranks until the states of one rank, and the names that lead to them, fit in
/// `breadth` side by side.
Ranks narrowed(const Sizes& sizes, const Spacing& spacing, Ranks ranks, double breadth);

Ranks given_ranks(const Sizes& sizes);

}  // namespace decant
