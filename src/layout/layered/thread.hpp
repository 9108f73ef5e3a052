#pragma once

#include "layout/layered/spread.hpp"

namespace decant {

/// The routing phase for many lines: each curves through the channels between layers and the gaps between
/// rows. Where too many get no farther from the start, those fade.
std::vector<Route> thread(const Sizes& sizes, const Layering& layering, const Spread& spread,
                          const Stations& stations, const std::vector<double>& offsets);

}  // namespace decant
