#pragma once

#include <cstddef>
#include <cstdint>

#include "scene/colouring.hpp"

namespace decant {

/// A colour by its job. A palette gives it a value.
enum class Ink : std::uint8_t {
  none,
  page,
  panel,
  text,
  muted,
  grey,
  divider,
  faint,
  gold,
  pale_gold,
  amber,
  on_gold,
  water,
  trace,
  pale_trace,
  blue,
  orange,
  green,
  purple,
  brown,
  cyan,
  deep_orange,  // for text, which the lighter colours leave too faint
  deep_green,
  deep_cyan,
  first_tint,  // then a strong and a pale one for each
};
inline constexpr std::size_t first_piece = static_cast<std::size_t>(Ink::first_tint) + 2 * tint::count;
inline constexpr std::size_t most_pieces = 64;
inline constexpr std::size_t ink_count = first_piece + 2 * most_pieces;

/// The colour that a puzzle gives one of its pieces, and that of the letter on it.
constexpr Ink piece_ink(std::size_t piece) { return static_cast<Ink>(first_piece + 2 * piece); }
constexpr Ink on_piece_ink(std::size_t piece) { return static_cast<Ink>(first_piece + 2 * piece + 1); }

/// For dots and lines.
constexpr Ink strong_ink(Tint tint) { return static_cast<Ink>(static_cast<int>(Ink::first_tint) + 2 * tint); }
/// For behind text.
constexpr Ink pale_ink(Tint tint) { return static_cast<Ink>(static_cast<int>(strong_ink(tint)) + 1); }

}  // namespace decant
