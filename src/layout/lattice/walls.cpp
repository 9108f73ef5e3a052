#include "layout/lattice/walls.hpp"

#include <map>

#include "layout/routes.hpp"

namespace decant {
namespace {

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

/// The longest move to each corner from each side stands for all that share its rail.
class Rails {
 public:
  void add(std::size_t wall, double end, bool rising, const Path& path, std::uint8_t style) {
    const double span = length(path.back() - path.points().front());
    Rail& longest = rails_[{wall, end, rising}];
    if (span > longest.span) longest = {span, path, style};
  }

  void draw(Shapes& shapes) const {
    for (const auto& [key, rail] : rails_) {
      const KindStyle& style = kind_styles[rail.style];
      shapes.push_back({rail.path.slice(1, 3), pen(style.ink, 1.3, style.dash)});
      const int heads = std::clamp(static_cast<int>(rail.span / 90), 1, 3);
      for (int head = 0; head < heads && rail.span > 24; ++head) {
        const double place = 1 + (head + 0.5) / heads;
        const Point direction = rail.path.direction(place);
        shapes.push_back({Arrowhead{rail.path.at(place) + direction * 3.5, direction, 7}, paint(style.ink)});
      }
    }
  }

 private:
  struct Rail {
    double span = 0;
    Path path;
    std::uint8_t style = 0;
  };
  std::map<std::tuple<std::size_t, double, bool>, Rail> rails_;
};

double rail_offset(bool rising) { return rising ? rail_reach : 15; }

}  // namespace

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

double arc_height(const Wall& wall, double span, const Labels& labels) {
  const Point half = labels.box.half;
  const double radius = labels.box.corner == half.x
                            ? half.x
                            : std::abs(wall.outward.x) * half.x + std::abs(wall.outward.y) * half.y;
  // An arc must clear the state next to its end, where it is still low.
  const double clearing =
      span < 2 ? 0 : radius * std::min(0.75, 0.1 * (span - 1)) * (wall.steps() > 8 ? 1 : 0.3);
  return radius + clearing + std::min(8.0, 56 / wall.steps()) * span + (span == wall.steps() ? 8 : 0) +
         (span < 2 ? 0 : 2);
}

void route_on_lattice(const Scene& scene, const std::vector<Wall>& walls, const Grid& grid,
                      Placement& placement) {
  Rails rails;
  placement.routes.resize(scene.links.size());
  for (std::size_t i = 0; i < scene.links.size(); ++i) {
    const Link& link = scene.links[i];
    Route& route = placement.routes[i];
    const Point from = placement.centres[link.from];
    const Point to = placement.centres[link.to];
    if (link.from == link.to) {
      route.path =
          loop_route(scene, placement, link,
                     unit(grid.along_x * 0.92 + grid.along_y * 0.38) * (from.x < grid.origin.x + 1 ? 1 : -1));
      continue;
    }
    for (std::size_t side = 0; side < walls.size() && route.path.curves() == 0; ++side) {
      const Wall& wall = walls[side];
      const auto first = wall.place_of(scene.states[link.from].position);
      const auto last = first ? wall.place_of(scene.states[link.to].position) : std::nullopt;
      if (!first || !last || wall.steps() == 1) continue;
      const double span = std::abs(*last - *first);
      if (placement.labels.any()) {
        route.path =
            arc(from, to, wall.outward, arc_height(wall, span, placement.labels) + 4 * (link.parallel % 3),
                span / wall.steps());
        continue;
      }
      const bool rising = *last > *first;
      route = {rail(from, to, wall.outward, rail_offset(rising)),
               link.step == 0 ? Route::feeder : Route::plain};
      if (link.step == 0) rails.add(side, *last, rising, route.path, scene.styles[link.move]);
      if (link.both())
        rails.add(side, *first, !rising, rail(to, from, wall.outward, rail_offset(!rising)),
                  scene.styles[link.back]);
    }
    if (route.path.curves() == 0) route.path = direct_route(scene, placement, link);
  }
  rails.draw(placement.backdrop);
}

}  // namespace decant
