#pragma once

#include "draw/arrange/arrangement.hpp"

/// Layouts that are told where the states go. Each gives none if what must be named cannot be.
namespace decant {

/// On the model's lattice, or at its positions. To name all that it must, it grows by at most `most_zoom`.
std::optional<Arrangement> by_position(const Brief& brief, double most_zoom);

std::optional<Arrangement> by_graphviz(const Brief& brief, std::string_view engine);

}  // namespace decant
