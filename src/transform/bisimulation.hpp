#pragma once

#include "decant/state_space.hpp"
#include "transform/partition.hpp"

namespace decant {

inline bool is_hidden(const Move& move) { return move.name == "tau" || move.name == "i"; }

struct Classes {
  Partition partition;
  bool drops_cycles = false;  // of hidden moves
};

// `actions` has a number for each move, the same for those that count as the same. A goal never joins a state
// that is none, and a state of the frontier, whose moves are unknown, joins no other.
Partition strong_classes(const StateSpace& space, const StateSet& goals, const std::vector<MoveId>& actions);
Classes branching_classes(const StateSpace& space, const StateSet& goals, std::vector<MoveId> actions);

}  // namespace decant
