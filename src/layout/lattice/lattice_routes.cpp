#include <map>

#include "layout/lattice/lattice.hpp"
#include "layout/routes.hpp"

namespace decant {
namespace {

constexpr double inner_rail_reach = 15;
constexpr double twin_lift = 7;

// Longer arcs are both higher and steeper, so that they nest, and fan out from the corner that they share.
Path arc(Point from, Point to, Point outward, double height, double share_of_wall) {
  const double lift = height * 4 / 3;
  const double lean = std::min(lift * 1.25 * (1 - share_of_wall) + 4, length(to - from) * 0.24);
  const Point along = unit(to - from) * lean;
  return std::move(Path(from).curve_to(from + along + outward * lift, to - along + outward * lift, to));
}

Path rail(Point from, Point to, Point outward, double offset) {
  const Point turn = unit(to - from) * std::min(9.0, length(to - from) / 2);
  const Point out = outward * offset;
  return std::move(Path(from)
                       .curve_to(from + out * 0.7, from + out, from + out + turn)
                       .line_to(to + out - turn)
                       .curve_to(to + out, to + out * 0.7, to));
}

double rail_offset(bool rising) { return rising ? rail_reach : inner_rail_reach; }

/// The longest move to each corner from each side stands for all that share its rail.
class Rails {
 public:
  void add(std::size_t wall, double end, bool rising, LatticeGuides::Rail rail) {
    const auto span = [](const Path& path) {
      return path.curves() == 0 ? 0 : length(path.back() - path.points().front());
    };
    LatticeGuides::Rail& longest = rails_[{wall, end, rising}];
    if (span(rail.path) > span(longest.path)) longest = std::move(rail);
  }

  void move_to(std::vector<LatticeGuides::Rail>& rails) {
    for (auto& [key, rail] : rails_) rails.push_back(std::move(rail));
  }

 private:
  std::map<std::tuple<std::size_t, double, bool>, LatticeGuides::Rail> rails_;
};

}  // namespace

void route_on_lattice(const Sizes& sizes, const std::vector<Point>& positions, const Outline& largest,
                      Geometry& geometry) {
  LatticeGuides& guides = *geometry.lattice;
  const DirectRouter router(sizes, geometry);
  const Point inward = unit(guides.grid.along_x * 0.92 + guides.grid.along_y * 0.38);
  Rails rails;
  geometry.routes.resize(sizes.lines.size());
  for (std::uint32_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    Route& route = geometry.routes[i];
    const Point from = geometry.centres[line.from];
    const Point to = geometry.centres[line.to];
    if (line.is_loop()) {
      route.path = small_loop(from, sizes.states[line.from],
                              inward * (from.x < guides.grid.origin.x + 1 ? 1 : -1), geometry.spacing);
      continue;
    }
    for (std::size_t side = 0; side < guides.walls.size() && route.path.curves() == 0; ++side) {
      const Wall& wall = guides.walls[side];
      const auto first = wall.place_of(positions[line.from]);
      const auto last = first ? wall.place_of(positions[line.to]) : std::nullopt;
      if (!first || !last || wall.steps() == 1) continue;
      guides.has_wall_moves = true;
      const double span = std::abs(*last - *first);
      const bool rising = *last > *first;
      if (largest.half.x > 0) {
        route.path =
            arc(from, to, wall.outward,
                arc_height(wall, span, largest) + (line.twin && rising ? twin_lift : 0), span / wall.steps());
        continue;
      }
      route = {rail(from, to, wall.outward, rail_offset(rising)), line.heavy ? Route::plain : Route::feeder};
      if (!line.heavy) rails.add(side, *last, rising, {route.path, i, false});
      if (line.both_ways)
        rails.add(side, *first, !rising, {rail(to, from, wall.outward, rail_offset(!rising)), i, true});
    }
    if (route.path.curves() == 0) route.path = router.route(line);
  }
  rails.move_to(guides.rails);
}

}  // namespace decant
