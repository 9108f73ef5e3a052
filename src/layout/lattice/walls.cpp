#include "layout/lattice/walls.hpp"

namespace decant {

std::optional<double> Wall::place_of(Point point) const {
  const Point step = (to - from) * (1 / steps());
  const Point offset = point - from;
  const Point direction{std::round(step.x), std::round(step.y)};
  if (cross(direction, offset) != 0) return {};
  return std::max(std::abs(offset.x), std::abs(offset.y));
}

std::vector<Wall> walls_of(const Lattice& lattice, const Grid& grid) {
  std::vector<Wall> walls;
  const std::size_t corners = lattice.outline.size();
  for (std::size_t i = 0; i < (corners == 2 ? 1 : corners); ++i) {
    Wall wall{lattice.outline[i], lattice.outline[(i + 1) % corners], {}};
    if (wall.steps() == 0) continue;
    wall.outward = turned(unit(grid(wall.to) - grid(wall.from)));
    if (std::pair(wall.to.x, wall.to.y) < std::pair(wall.from.x, wall.from.y)) std::swap(wall.from, wall.to);
    walls.push_back(wall);
  }
  return walls;
}

double arc_height(const Wall& wall, double span, const Outline& state) {
  const Point half = state.half;
  const double radius =
      state.corner == half.x ? half.x : std::abs(wall.outward.x) * half.x + std::abs(wall.outward.y) * half.y;
  // An arc must clear the state next to its end, where it is still low.
  const double clearing =
      span < 2 ? 0 : radius * std::min(0.75, 0.1 * (span - 1)) * (wall.steps() > 8 ? 1 : 0.3);
  return radius + clearing +
         wall.swell * (std::min(8.0, 56 / wall.steps()) * span + (span == wall.steps() ? 8 : 0)) +
         (span < 2 ? 0 : 2);
}

}  // namespace decant
