#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sources/input.hpp"

namespace decant {

/// Which column of a table of transitions holds what.
struct TableHeader {
  static constexpr std::size_t absent = SIZE_MAX;
  /// The columns about one end of a transition.
  struct End {
    std::size_t id, label, start, goal, frontier;
  };

  char separator;
  std::size_t width;
  std::array<End, 2> ends;  // the source, then the target
  std::size_t move, cost, goal_move, goal_in_words;
  bool is_ours;
  std::vector<std::string> unused;  // the other columns' names
};

/// Reads up to the first line that names a source and a target, whatever parts its cells.
TableHeader read_header(Input& input, std::string_view cost_name);

}  // namespace decant
