#pragma once

#include <cstddef>
#include <cstdint>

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
};
inline constexpr std::size_t ink_count = static_cast<std::size_t>(Ink::deep_cyan) + 1;

}  // namespace decant
