#pragma once

#include <optional>

#include "scene/sizes.hpp"

/// Places at which distance on the page follows distance in the graph, with a line about one unit long.
/// Stress is the mean of (drawn distance / graph distance - 1)^2 over pairs of states, at the best scale.
namespace decant {

std::vector<Point> least_stress(const Sizes& sizes);

/// The same, or none if so much stress is left that the picture would be a hairball.
std::optional<std::vector<Point>> shape_if_any(const Sizes& sizes);

}  // namespace decant
