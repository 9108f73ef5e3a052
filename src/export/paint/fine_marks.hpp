#pragma once

#include <span>

#include "draw/drawing.hpp"
#include "draw/style.hpp"
#include "export/paint/pixels.hpp"

namespace decant {

/// Paints thin lines or small discs of one look straight into the pixels, as cairo takes several times as
/// long over the tens of thousands in a large graph. False, with nothing painted, for any other shapes.
bool paint_fine_marks(std::span<const Shape> run, const Palette& palette, double scale, Pixels& pixels);

}  // namespace decant
