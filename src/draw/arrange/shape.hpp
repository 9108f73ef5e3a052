#pragma once

#include "draw/arrange/arrangement.hpp"

/// Figures in which distance on the page follows distance in the graph.
namespace decant {

/// None if what must be named cannot be.
std::optional<Arrangement> as_shape(const Brief& brief);

/// As dots. None for a graph that is small, a hairball or a mere thread, of which layers say more.
std::optional<Arrangement> as_shape_if_any(const Brief& brief);

}  // namespace decant
