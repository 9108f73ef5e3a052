#include "layout/lattice/lattice.hpp"

#include <numbers>

namespace decant {
namespace {

constexpr double title_room = 26;
constexpr double step_name_room = 16;  // under the lowest arc
constexpr double number_height = 11;
constexpr double widest_pitch = 110;
constexpr double least_side = 190;  // of a lattice of few points
constexpr double least_height =
    170;  // of a lopsided one, which is stretched so that it is more than a sliver
constexpr double flattening = 0.55;
constexpr double most_widening = 1.45;  // of a flattened one, after that
constexpr double tight_swell = 0.45;
constexpr double triangle_rounding = 0.45;  // arcs are low at a triangle's corners

double reach_of(const Wall& wall, const LatticeAims& aims) {
  const auto beside = [&](Point size) {
    return std::abs(wall.outward.x) * size.x + std::abs(wall.outward.y) * size.y;
  };
  if (aims.largest.half.x == 0) return rail_reach + 10 + beside({aims.number_widths.y, number_height});
  return wall.steps() == 1 ? beside(aims.largest.half) + 6 : arc_height(wall, wall.steps(), aims.largest) + 4;
}

Box bounds_of(const Lattice& lattice, const LatticeAims& aims, const LatticeGuides& guides) {
  const bool labelled = aims.largest.half.x > 0;
  const Point corner = labelled ? aims.largest.grown(6).half : Point{aims.number_widths.x / 2 + 4, 10};
  Box box;
  for (const Point point : lattice.outline) box.include(Box::around(guides.grid(point), corner));
  for (const Wall& wall : guides.walls)
    for (const double share : {0.0, 0.25, 0.75, 1.0}) {
      const double rounding =
          labelled && (share == 0 || share == 1) && lattice.triangular ? triangle_rounding : 1;
      box.include(Box::around(
          guides.grid(mix(wall.from, wall.to, share)) + wall.outward * (wall.reach * rounding), {}));
    }
  const double titles = aims.has_titles ? title_room : 0;
  box.low.x -= lattice.triangular ? 6 : titles;
  box.high.y += titles + (labelled ? step_name_room : 0);
  return box;
}

double rise_for(const Lattice& lattice, const LatticeAims& aims, Point span, double pitch) {
  return std::max(
      pitch * (lattice.triangular ? std::numbers::sqrt3 / 2 : 1) * (aims.flattens ? flattening : 1),
      std::min(std::min(least_height, aims.room.y / (aims.is_tight && !aims.flattens ? 2 : 3)) /
                   std::max(span.y, 1.0),
               widest_pitch));
}

Geometry at_pitch(const Lattice& lattice, const LatticeAims& aims, double pitch, double rise) {
  Geometry geometry;
  LatticeGuides& guides = geometry.lattice.emplace(LatticeGuides{});
  guides.grid = {{}, {pitch, 0}, {lattice.triangular ? pitch / 2 : 0, -rise}};
  guides.has_titles = aims.has_titles;
  guides.walls = walls_of(lattice, guides.grid);
  for (Wall& wall : guides.walls) {
    wall.swell = aims.is_tight ? tight_swell : 1;
    wall.reach = reach_of(wall, aims);
  }
  geometry.bounds = bounds_of(lattice, aims, guides);
  geometry.spacing = std::max(pitch, 0.01);
  return geometry;
}

}  // namespace

// The extent only grows with the pitch, so halving finds the largest that fits.
Geometry size_lattice(const Lattice& lattice, const LatticeAims& aims) {
  const Point span = Box::bounding(lattice.outline).size();
  const double longest = std::max({span.x, span.y, 1.0});
  const double most = std::max(widest_pitch, least_side / longest);
  const auto largest = [&](double low, double high, const auto& rise_at) {
    for (int round = 0; round < 80 && high - low > most / longest / 200; ++round) {
      const double pitch = (low + high) / 2;
      const Point size = at_pitch(lattice, aims, pitch, rise_at(pitch)).bounds.size();
      (size.x <= aims.room.x && size.y <= aims.room.y ? low : high) = pitch;
    }
    return std::max(low, high / 2);
  };
  double pitch = largest(0, most, [&](double each) { return rise_for(lattice, aims, span, each); });
  const double rise = rise_for(lattice, aims, span, pitch);
  if (aims.flattens) pitch = largest(pitch, pitch * most_widening, [&](double /*pitch*/) { return rise; });
  return at_pitch(lattice, aims, pitch, rise);
}

}  // namespace decant
