#pragma once

#include <string_view>
#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// A path to highlight. It need not lie in the search tree, and may come to a state or an arc again.
struct Trace {
  std::string_view name;  // the class of its transitions
  StateId start = 0;
  std::vector<Arc> arcs;

  StateId state_after(std::size_t steps) const { return steps == 0 ? start : arcs[steps - 1].to; }
};

/// Of a solved puzzle.
Trace trace_of(const Solution& solution);

}  // namespace decant
