#pragma once

#include "draw/drawing.hpp"
#include "draw/palette.hpp"
#include "scene/faces/pango.hpp"

namespace decant {

/// Throws unless all is well.
void check(cairo_status_t status);

void set_colour(cairo_t* canvas, const Colour& colour);
/// Strokes the path with the look's width and dash, and clears it.
void stroke(cairo_t* canvas, const Colour& colour, const Look& look);

/// Each adds to the path. It begins where SVG's does, so that dashes fall in the same places.
void outline(cairo_t* canvas, const Path& path);
void outline(cairo_t* canvas, const Disc& disc);
void outline(cairo_t* canvas, const Rect& rect);
void outline(cairo_t* canvas, const Arrowhead& head);

/// Restores the canvas's transformation and pen when it goes.
class Saved {
 public:
  explicit Saved(cairo_t* canvas) : canvas_(canvas, LAZY(cairo_restore)) { LAZY(cairo_save)(canvas); }

 private:
  Owned<cairo_t> canvas_;
};

}  // namespace decant
