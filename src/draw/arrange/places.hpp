#pragma once

#include "draw/arrange/arrangement.hpp"
#include "layout/points.hpp"

/// Layouts that are told where the states go. Each gives none if what must be named cannot be.
namespace decant {

inline constexpr double most_zoom_when_asked = 40;

/// On the model's lattice, or at its positions. To name all that it must, it grows by at most `most_zoom`.
std::optional<Arrangement> by_position(const Brief& brief, double most_zoom);

std::optional<Arrangement> at_points(const Brief& brief, Sketch sketch, double most_zoom);

std::optional<Arrangement> by_graphviz(const Brief& brief, std::string_view engine);

}  // namespace decant
