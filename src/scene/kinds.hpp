#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "decant/model.hpp"

namespace decant {

/// Moves grouped by the first word of their names.
struct Kinds {
  explicit Kinds(const MoveTable& moves);

  std::vector<std::string_view> names;
  std::vector<std::uint8_t> styles;  // of each kind: a row of `kind_styles`
  std::vector<std::uint32_t> of_move;

  std::uint8_t style_of(MoveId move) const { return styles[of_move[move]]; }
};

}  // namespace decant
