#pragma once

#include "layout/geometry.hpp"

namespace decant {

/// A move from a state to itself, which points along `direction` and reaches about `reach` from its outline.
Path loop_route(Point centre, const Outline& outline, Point direction, double reach);
/// The same where states stand about `spacing` apart and no room was kept for it.
Path small_loop(Point centre, const StateSize& state, Point direction, double spacing);

/// Routes lines straight, but bent aside from a twin and from any state in the way that is more than a dot.
class DirectRouter {
 public:
  DirectRouter(const Sizes& sizes, const Geometry& geometry);
  Path route(const LineSize& line) const;

 private:
  double leeway(const LineSize& line) const;
  double intrusion(const LineSize& line, const Path& path) const;

  const Sizes& sizes_;
  const Geometry& geometry_;
  std::vector<std::uint32_t> avoided_;
};

}  // namespace decant
