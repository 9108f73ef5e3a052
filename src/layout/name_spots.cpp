#include "layout/name_spots.hpp"

#include <numeric>

namespace decant {
namespace {

using Item = Obstacles::Item;

constexpr double leading = 1.5;
constexpr double least_stride = 4;
constexpr double most_tries = 40;           // to each side of the middle
constexpr double comfort = 22;              // what is farther from a name does not crowd it
constexpr double least_spot_clearance = 3;  // from a state, or from another line to what sits on this one
constexpr Point between_names{9, 4};        // closer, two would read as one
constexpr double off_centre_cost = 14;      // of a spot at a line's end, in pixels of crowding
constexpr double far_side_cost = 1.5;       // of the left, or of below

double distance(const Polyline& points, const Box& box) {
  double least = HUGE_VAL;
  for (std::size_t i = 1; i < points.size(); ++i)
    least = std::min(least, distance(Stroke{points[i - 1], points[i]}, box));
  return least;
}

/// A name without the space above and below its letters.
Box ink_of(const Box& name) { return {name.low + Point{0, leading}, name.high - Point{0, leading}}; }

double reach_of(Point half, Point direction) {
  return std::abs(direction.x) * half.x + std::abs(direction.y) * half.y;
}

/// The point at a distance along a line, and the direction there.
std::pair<Point, Point> along(const Polyline& points, const std::vector<double>& distances, double distance) {
  const auto next = static_cast<std::size_t>(
      std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin());
  const Point direction = unit(points[next] - points[next - 1]);
  return {points[next - 1] + direction * (distance - distances[next - 1]), direction};
}

}  // namespace

// A name is centred on a level or upright line, and touches a slanting one with its corner.
NameSpot NameFinder::spot_at(const LineSize& size, Point anchor, Point outward, bool on_line) const {
  if (on_line || size.name.x == 0) return {Box::around(anchor, size.name), anchor, on_line};
  const Point lean{std::clamp(outward.x * 4, -1.0, 1.0), std::clamp(outward.y * 1.5, -1.0, 1.0)};
  const Point half = ink_of(Box::around({}, size.name)).high;
  const Point centre{lean.x * half.x, lean.y * half.y};
  const double gap =
      size.badge.x > 0 ? reach_of(size.badge, outward) + least_spot_clearance : spacing_.name_gap;
  const double push = gap + reach_of(half, outward) - dot(centre, outward);
  return {Box::around(anchor + centre + outward * push, size.name), anchor};
}

std::optional<double> NameFinder::crowding(std::uint32_t line, const NameSpot& spot) const {
  double nearest = comfort;
  const auto is_clear = [&](const Box& box, double from_lines) {
    return box.size().x == 0 || obstacles_.all_near(box, comfort, [&](const Item& item) {
      if (item.kind == Item::state) {
        const double gap = distance(box, item.box()) - item.corner;
        nearest = std::min(nearest, 3 * gap);
        return gap >= least_spot_clearance;
      }
      if (item.owner == line) return true;
      const double gap = item.kind == Item::line ? distance(item.stroke(), box) : distance(item.box(), box);
      nearest = std::min(nearest, gap);
      return item.kind == Item::line
                 ? gap >= from_lines
                 : !Box{box.low - between_names, box.high + between_names}.overlaps(item.box());
    });
  };
  if (!area_.contains(spot.box) ||
      !is_clear(spot.box, spot.on_line ? least_spot_clearance : spacing_.name_clearance) ||
      !is_clear(Box::around(spot.anchor, sizes_.lines[line].badge), least_spot_clearance))
    return {};
  return comfort - nearest;
}

std::optional<NameSpot> NameFinder::find(std::uint32_t line, const Polyline& points, bool on_line) const {
  const LineSize& size = sizes_.lines[line];
  if (on_line && size.badge.x > 0) return {};
  std::vector<double> distances{0};
  for (std::size_t i = 1; i < points.size(); ++i)
    distances.push_back(distances.back() + length(points[i] - points[i - 1]));
  const double middle = (distances.back() - (size.badge.x > 0 ? spacing_.head : 0)) / 2;
  const double reach = std::max(middle - std::max(size.badge.x, spacing_.head), 0.0);
  const double stride = std::max(least_stride, reach / most_tries);

  std::optional<NameSpot> best;
  double least = HUGE_VAL;
  const auto consider = [&](double place, double cost) {
    const auto [anchor, direction] = along(points, distances, place);
    for (const Point outward : {turned(direction), turned(direction) * -1}) {
      const double side_cost = outward.x - outward.y > 0 ? 0 : far_side_cost;
      if (cost + side_cost >= least) continue;
      const NameSpot spot = spot_at(size, anchor, outward, on_line);
      const std::optional<double> crowded = crowding(line, spot);
      if (!crowded || cost + side_cost + *crowded >= least) continue;
      const bool stands_clear =
          on_line ? std::min(distance(Stroke{points.front(), points.front()}, spot.box),
                             distance(Stroke{points.back(), points.back()}, spot.box)) > spacing_.head
                  : size.name.x == 0 || distance(points, ink_of(spot.box)) > spacing_.name_gap - 1;
      if (!stands_clear) continue;
      least = cost + side_cost + *crowded;
      best = spot;
    }
  };
  consider(middle, 0);
  for (int step = 1; step * stride <= reach; ++step)
    for (const double way : {-1, 1})
      consider(middle + way * step * stride,
               (size.badge.x > 0 ? 3 : 1) * off_centre_cost * step * stride / middle);
  return best;
}

bool NameFinder::still_suits(std::uint32_t line, const NameSpot& spot, const Polyline& points) const {
  constexpr double slack = 1.5;
  return distance(points, {spot.anchor, spot.anchor}) < slack &&
         (sizes_.lines[line].name.x == 0 || distance(points, ink_of(spot.box)) > spacing_.name_gap - slack);
}

bool place_names(const Sizes& sizes, const Spacing& spacing, Point most_size, bool some_will_do,
                 Geometry& geometry) {
  Obstacles obstacles(sizes, geometry);
  std::vector<Polyline> visible;
  for (std::uint32_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    visible.push_back(line.listed ? Polyline(1)
                                  : between(geometry.routes[i].path, sizes.states[line.from].outline,
                                            sizes.states[line.to].outline)
                                        .flattened());
    obstacles.set_line(i, visible.back());
  }
  // Short lines have the least choice.
  std::vector<std::uint32_t> order(sizes.lines.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::uint32_t line) {
    return std::round(length(visible[line].back() - visible[line].front()));
  });

  const NameFinder finder(sizes, obstacles, spacing,
                          Box::around(geometry.bounds.centre(), most_size * 0.5).grown(-ink_margin));
  geometry.names.assign(sizes.lines.size(), {});
  bool all = true;
  for (const std::uint32_t line : order) {
    if (!sizes.lines[line].is_marked() || sizes.lines[line].listed) continue;
    std::optional<NameSpot>& spot = geometry.names[line];
    spot = finder.beside(line, visible[line]);
    if (!spot) spot = finder.upon(line, visible[line]);
    if (spot) obstacles.set_name(line, *spot, sizes.lines[line]);
    all = all && spot;
    if (!all && !some_will_do) break;
  }
  return all;
}

}  // namespace decant
