#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "draw/ink.hpp"
#include "scene/font.hpp"
#include "scene/kinds.hpp"

namespace decant {

enum class Dash : std::uint8_t { solid, dashed, dotted, dash_dot, long_dash, fine };
/// The lengths on and off. A solid line has none.
std::span<const double> dash_pattern(Dash dash);

enum class Anchor : std::uint8_t { start, middle, end };

/// How a shape is painted. Text with a stroke has it behind the letters, as a halo.
struct Look {
  Ink fill = Ink::none;
  Ink stroke = Ink::none;
  float width = 0;
  Dash dash = Dash::solid;
  float opacity = 1;
  float size = 0;  // of text
  bool bold = false;
  Anchor anchor = Anchor::start;
  const Face* face = nullptr;

  Font font() const { return {size, bold, face}; }
  bool operator==(const Look&) const = default;
};

inline Look pen(Ink ink, double width, Dash dash = Dash::solid, double opacity = 1) {
  return {.stroke = ink,
          .width = static_cast<float>(width),
          .dash = dash,
          .opacity = static_cast<float>(opacity)};
}
inline Look paint(Ink fill, Ink stroke = Ink::none, double width = 0, Dash dash = Dash::solid) {
  return {.fill = fill, .stroke = stroke, .width = static_cast<float>(width), .dash = dash};
}
inline Look letters(Ink ink, Font font, Anchor anchor = Anchor::middle) {
  return {.fill = ink,
          .size = static_cast<float>(font.size),
          .bold = font.bold,
          .anchor = anchor,
          .face = font.face};
}

/// Kinds of move differ in weight or dash as well as in colour.
struct KindStyle {
  Ink ink;
  Dash dash;
  double weight;
  Ink letters;
};
inline constexpr std::array<KindStyle, plain_kind + 1> kind_styles{{
    {Ink::blue, Dash::solid, 1.6, Ink::blue},
    {Ink::orange, Dash::dashed, 1, Ink::deep_orange},
    {Ink::green, Dash::solid, 0.9, Ink::deep_green},
    {Ink::purple, Dash::dotted, 1.4, Ink::purple},
    {Ink::brown, Dash::dash_dot, 1.1, Ink::brown},
    {Ink::cyan, Dash::long_dash, 1.4, Ink::deep_cyan},
    {Ink::grey, Dash::solid, 0.9, Ink::muted},
}};

}  // namespace decant
