#include "base/rgb.hpp"

#include <fmt/core.h>

#include <cmath>

namespace decant {

std::string Rgb::text() const {
  return fmt::format("#{:02x}{:02x}{:02x}", std::lround(red * 255), std::lround(green * 255),
                     std::lround(blue * 255));
}

Rgb mix(Rgb from, Rgb to, double share) {
  return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
          std::lerp(from.blue, to.blue, share)};
}

}  // namespace decant
