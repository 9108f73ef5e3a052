#pragma once

#include "layout/layered/slots.hpp"

namespace decant {

/// The breadth of the fullest layer, which no positions can beat.
double least_breadth(const Layering& layering, const std::vector<Slot>& slots);

/// Each node's offset across the layers, near its neighbours'. It takes linear time.
std::vector<double> rough_offsets(const Layering& layering, const std::vector<Slot>& slots);

/// The offsets at which lines are straightest, within `breadth` if the fullest layer is.
std::vector<double> position(const Sizes& sizes, const Layering& layering, const std::vector<Slot>& slots,
                             double breadth);

}  // namespace decant
