#pragma once

#include "layout/layered/channels.hpp"
#include "layout/layered/stations.hpp"

namespace decant {

std::vector<double> depths_of(const Layering& layering, const std::vector<Slot>& slots);

struct Positioned {
  const Layering& layering;
  const std::vector<Slot>& slots;
  const std::vector<double>& offsets;
  const Channels& channels;
};

/// Cuts the layers into as few strips of even length as keep within `length`, with room to turn.
Ribbon wind(const Positioned& layers, const Spacing& spacing, bool down, double length);

}  // namespace decant
