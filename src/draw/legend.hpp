#pragma once

#include "draw/graph_drawing.hpp"

namespace decant {

/// Explains the marks in use, and how a state reads.
Section draw_legend(const Scene& scene, const Placement& placement, const MarksUsed& used, const Room& room,
                    double top);

}  // namespace decant
