#pragma once

#include <functional>
#include <span>

#include "export/paint/paper.hpp"
#include "scene/faces/pango.hpp"

namespace decant {

/// A faster way for some shapes of a crowded graph. It is given neighbours of one look and one form, and
/// paints all of them, or else none and gives false.
using Shortcut = std::function<bool(cairo_t* canvas, std::span<const Shape> run)>;

/// Paints the whole surface. Hold off forks for as long as that lives.
void paint_figure(const Figure& figure, const Paper& paper, cairo_surface_t* surface,
                  const Shortcut& shortcut);

}  // namespace decant
