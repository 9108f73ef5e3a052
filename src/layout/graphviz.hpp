#pragma once

#include <string_view>

#include "layout/points.hpp"

namespace decant {

/// In pixels. `rightward` turns the engine that has a direction.
Sketch sketch_by_graphviz(const Sizes& sizes, const Spacing& spacing, std::string_view engine, bool rightward,
                          double timeout);

}  // namespace decant
