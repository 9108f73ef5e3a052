#pragma once

#include "draw/figure.hpp"

namespace decant {

/// What a figure is painted on.
struct Paper {
  double scale;                  // of the paper's units to one of the drawing's
  Point size;                    // in its own units, not rounded
  std::optional<Colour> colour;  // none lets what lies behind show through
};

/// `scale` is a PNG's pixels, or a PDF's points, to one pixel of the page.
inline Paper paper_for(const Figure& figure, double scale) {
  scale *= figure.drawing.scale;
  return {scale, figure.drawing.size * scale,
          figure.style.is_transparent ? std::nullopt : figure.style.palette().colour(Ink::page)};
}

}  // namespace decant
