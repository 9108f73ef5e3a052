#pragma once

#include <optional>

#include "draw/figure.hpp"
#include "transform/view.hpp"

namespace decant {

/// Whether a view's figure shows a solution.
bool tells_solution(const View& view);

/// The same states and arcs as `--no-solution` draws them, for a reader who wants to find the way. None if
/// `figure` tells no solution, if the view itself is the answer, or if a second figure would cost too much.
std::optional<Figure> unsolved_figure(const View& view, const Figure& figure, OutputOptions options);

}  // namespace decant
