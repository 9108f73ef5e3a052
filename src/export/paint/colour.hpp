#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace decant {

struct Colour {
  std::uint32_t rgb;
  double opacity = 1;
};

/// Of "#rrggbb", and nothing for "none".
inline std::optional<Colour> colour_of(std::string_view text, double opacity = 1) {
  if (!text.starts_with('#')) return {};
  Colour colour{0, opacity};
  std::from_chars(text.begin() + 1, text.end(), colour.rgb, 16);
  return colour;
}

}  // namespace decant
