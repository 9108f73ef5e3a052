#include "base/rgb.hpp"

#include <fmt/core.h>

#include <cmath>

namespace decant {
namespace {

constexpr Rgb black = Rgb::of(0x000000);
constexpr Rgb white = Rgb::of(0xffffff);

double luminance(Rgb colour) {
  const auto linear = [](double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

std::string Rgb::text() const {
  return fmt::format("#{:02x}{:02x}{:02x}", std::lround(red * 255), std::lround(green * 255),
                     std::lround(blue * 255));
}

Rgb mix(Rgb from, Rgb to, double share) {
  return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
          std::lerp(from.blue, to.blue, share)};
}

double contrast(Rgb one, Rgb other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::fmax(ratio, 1 / ratio);
}

bool is_dark(Rgb colour) { return contrast(colour, white) > contrast(colour, black); }

Rgb readable(Rgb colour, Rgb behind, double least_contrast) {
  constexpr int steps = 20;
  constexpr double rounding = 0.05;  // to whole channels may cost this much
  const Rgb utmost = is_dark(behind) ? white : black;
  for (int step = 0; step < steps; ++step)
    if (const Rgb next = mix(colour, utmost, static_cast<double>(step) / steps);
        contrast(next, behind) >= least_contrast + rounding)
      return next;
  return utmost;
}

}  // namespace decant
