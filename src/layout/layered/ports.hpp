#pragma once

#include "layout/layered/slots.hpp"

namespace decant {

/// Where a segment meets one of its nodes.
struct Port {
  double offset = 0;  // at which it runs out of the node's layer
  Polyline lead;  // from a state's outline to that offset, measured from the state's centre; empty for a lane
};

struct SegmentPorts {
  Port upper, lower;

  bool slants() const { return std::abs(upper.offset - lower.offset) > 0.5; }
};

/// How far from its middle a state's side is flat enough for a line to leave it straight.
inline double straight_reach(const Outline& outline) {
  return std::max(0.0, outline.half.x - 0.45 * std::max(outline.corner, 9.0));
}

/// How far out a line passes that would be `offset` from the middle: past the flat, it needs room to turn.
inline double fan_reach(const Outline& outline, double offset, const Spacing& spacing) {
  return offset + std::clamp(offset - straight_reach(outline), 0.0, spacing.head);
}

inline double half_lane(const LineSize& line, const Spacing& spacing) {
  return spacing.lane / 2 + (line.heavy ? 2 : 0);
}

/// The segments that meet one end of a state, in the order of their other nodes.
struct Fan {
  struct End {
    std::uint32_t segment;
    std::uint32_t other;
    const LineSize* line;
  };
  std::vector<End> ends;
  double reach = 0;  // of the outermost from the state's middle, when they stand close round any spine
};
struct Fans {
  Fan above, below;
  bool has_loop = false;
};
std::vector<Fans> fans_of(const Sizes& sizes, const Layering& layering, const Spacing& spacing);

/// Gives each line its own place on a state's outline, in the order in which the lines leave.
std::vector<SegmentPorts> assign_ports(const Sizes& sizes, const Layering& layering,
                                       const std::vector<double>& offsets, const Spacing& spacing);

}  // namespace decant
