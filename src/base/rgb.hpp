#pragma once

#include <string>
#include <string_view>

namespace decant {

/// In sRGB, with each channel from 0 to 1.
struct Rgb {
  double red = 0, green = 0, blue = 0;

  static constexpr Rgb of(unsigned rgb) {
    return {(rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0};
  }
  /// "#rrggbb".
  std::string text() const;
};

Rgb mix(Rgb from, Rgb to, double share);
/// As WCAG defines it: from 1, for equally light colours, to 21.
double contrast(Rgb one, Rgb other);
/// Whether white stands out on it more than black does.
bool is_dark(Rgb colour);
/// The colour, taken towards black or white as far as it must be for that contrast, or can be.
Rgb readable(Rgb colour, Rgb behind, double least_contrast);

/// Reads a name, `#rgb`, `#rrggbb` or `rgb(r, g, b)`. `what` begins the message for anything else.
Rgb read_colour(std::string_view what, std::string_view typed);

}  // namespace decant
