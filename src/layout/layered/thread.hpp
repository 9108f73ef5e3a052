#pragma once

#include "layout/layer_plan.hpp"

namespace decant {

/// Routes every link through the channels between layers, and the gaps between rows.
void route_in_layers(const Scene& scene, const Layers& layers, const LayerPlan& plan, Placement& placement);

}  // namespace decant
