#include "layout/layered/layering.hpp"

#include <numeric>

namespace decant {

Neighbours::Neighbours(const Layering& layering, Side side)
    : firsts_(layering.nodes() + 2), all_(layering.segments.size()) {
  for (const Segment& segment : layering.segments)
    ++firsts_[(side == above ? segment.lower : segment.upper) + 2];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  for (const auto& [upper, lower, weight] : layering.segments)
    all_[firsts_[(side == above ? lower : upper) + 1]++] = {side == above ? upper : lower, weight};
}

}  // namespace decant
