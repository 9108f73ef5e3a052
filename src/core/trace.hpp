#pragma once

#include <optional>
#include <vector>

#include "decant/solution.hpp"

namespace decant {

/// A path to highlight. It need not lie in the search tree, and may come to a state or an arc again.
struct Trace {
  bool is_users = false;
  StateId start = 0;
  std::vector<Arc> arcs;
  std::size_t stem = 0;                  // how many come before any loop
  std::optional<std::size_t> goal{};     // the number of the step that reaches one
  std::optional<std::size_t> detour{};   // and of the first that loses the best
  std::vector<std::uint32_t> numbers{};  // of the steps, where some are left out

  std::uint32_t number_of(std::uint32_t place) const { return numbers.empty() ? place + 1 : numbers[place]; }
  StateId state_after(std::size_t steps) const { return steps == 0 ? start : arcs[steps - 1].to; }
};

/// The solution, if there is one, with its loop; and then the user's trace, if there is one.
std::vector<Trace> traces_of(const Solution& solution);

}  // namespace decant
