#pragma once

#include <optional>

#include "draw/drawing.hpp"
#include "scene/lines.hpp"

namespace decant {

/// A view that is only paths, as cards one under another: the start in full, and then what each move changed.
/// They run on in further columns to keep within `tallest`. None if the page is too narrow for that.
std::optional<Section> draw_step_sheet(const Scene& scene, const Lines& lines, const Typography& type,
                                       const Column& column, double top, double tallest);

}  // namespace decant
