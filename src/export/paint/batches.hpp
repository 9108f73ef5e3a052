#pragma once

#include <span>

#include "draw/drawing.hpp"
#include "draw/style.hpp"
#include "scene/faces/pango.hpp"

namespace decant {

/// Paints lines or plain discs of one look many to a stroke, which makes a PDF several times sooner and
/// smaller. False, with nothing painted, for any other shapes.
bool paint_in_batches(cairo_t* canvas, std::span<const Shape> run, const Palette& palette);

}  // namespace decant
