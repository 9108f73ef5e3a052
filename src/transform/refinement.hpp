#pragma once

#include "decant/model.hpp"
#include "transform/partition.hpp"

namespace decant {

/// The move that nobody sees while it stays within a group.
inline constexpr MoveId silent_move = no_move - 1;

/// Splits groups until the states of each can match one another's moves, perhaps after silent ones.
/// A silent move within one of the given groups must lead to a state with a lower number.
Partition refine(const Lists<Successor>& moves, const Partition& coarse);

}  // namespace decant
