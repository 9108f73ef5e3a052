#pragma once

#include <string>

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

}  // namespace decant
