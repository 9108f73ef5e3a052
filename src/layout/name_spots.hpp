#pragma once

#include "layout/obstacles.hpp"

namespace decant {

/// Finds clear places for the names and badges of lines.
class NameFinder {
 public:
  /// Names stay within `area`.
  NameFinder(const Sizes& sizes, const Obstacles& obstacles, const Spacing& spacing, const Box& area)
      : sizes_(sizes), obstacles_(obstacles), spacing_(spacing), area_(area) {}

  /// The clearest spot near the middle of a line that runs through `points`, from outline to outline.
  std::optional<NameSpot> beside(std::uint32_t line, const Polyline& points) const {
    return find(line, points, false);
  }
  std::optional<NameSpot> upon(std::uint32_t line, const Polyline& points) const {
    return find(line, points, true);
  }
  /// Whether a spot still belongs to a line that has changed its course.
  bool still_suits(std::uint32_t line, const NameSpot& spot, const Polyline& points) const;

 private:
  std::optional<NameSpot> find(std::uint32_t line, const Polyline& points, bool on_line) const;
  NameSpot spot_at(const LineSize& size, Point anchor, Point outward, bool on_line) const;
  /// How near other things are, or none if too near.
  std::optional<double> crowding(std::uint32_t line, const NameSpot& spot) const;

  const Sizes& sizes_;
  const Obstacles& obstacles_;
  const Spacing& spacing_;
  Box area_;
};

/// Places the names of a layout that kept no room for them, and tells whether all found a spot.
/// They may make it as large as `most_size`. It gives up at the first that does not, unless `some_will_do`.
bool place_names(const Sizes& sizes, const Spacing& spacing, Point most_size, bool some_will_do,
                 Geometry& geometry);

}  // namespace decant
