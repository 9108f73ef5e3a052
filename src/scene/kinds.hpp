#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/model.hpp"

namespace decant {

/// The first few kinds of move are told apart, and all the rest are this one.
inline constexpr std::uint8_t plain_kind = 6;

/// Moves grouped by the first word of their names, or by their whole names if all begin alike.
struct Kinds {
  Kinds() = default;
  explicit Kinds(const MoveTable& moves);

  std::vector<std::uint8_t> of_move;
  std::array<std::string, plain_kind + 1> names;  // true of every move of that kind
  bool are_all_told = false;                      // no move with a name is plain
  bool has_plain = false;
  bool has_one_name = false;  // which all moves share
};

}  // namespace decant
