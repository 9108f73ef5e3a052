#pragma once

#include "layout/layered/ports.hpp"

namespace decant {

/// The room between one layer and the next. A segment runs straight into it, slants across, and runs straight
/// on.
struct Channel {
  double entry = 0;    // the straight part after the upper layer
  double exit = 0;     // and before the lower
  double rise = 0;     // of every slant
  double stagger = 0;  // the longest delay
  std::vector<std::uint32_t> segments;

  double depth() const { return entry + rise + stagger + exit; }
};

struct Channels {
  std::vector<Channel> after;  // each layer
  std::vector<double> delays;  // how much later each segment turns, to keep clear of the one inside it
};

Channels plan_channels(const Layering& layering, const std::vector<SegmentPorts>& ports,
                       const Spacing& spacing);

}  // namespace decant
