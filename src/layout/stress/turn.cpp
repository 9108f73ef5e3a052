#include "layout/stress/turn.hpp"

namespace decant {
namespace {

constexpr Point one_degree{0.9998476951563913, 0.01745240643728351};
constexpr int degrees_between_extremes = 5;
constexpr double onward_worth = 0.06;
constexpr double leftness_worth = 0.45;  // of a start at the very edge, as a share of the scale

/// Enough of the convex hull to give any bounding box.
std::vector<Point> extremes_of(const std::vector<Point>& points) {
  std::vector<Point> extremes;
  Point direction{1, 0};
  for (int degree = 0; degree < 180; ++degree, direction = rotated(direction, one_degree)) {
    if (degree % degrees_between_extremes != 0) continue;
    const Point* least = points.data();
    const Point* most = least;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Point& point : points) {
      const double along = dot(point, direction);
      if (along < low) low = along, least = &point;
      if (along > high) high = along, most = &point;
    }
    extremes.insert(extremes.end(), {*least, *most});
  }
  return extremes;
}

}  // namespace

double turn_to_fill(std::vector<Point>& points, Point room, std::size_t onward) {
  const std::vector<Point> extremes = extremes_of(points);
  const Point way = onward > 0 ? unit(points[onward] - points.front()) : Point{};
  Point best{1, 0};
  double best_worth = 0;
  double breadth = 1;
  Point turn = best;
  for (int degree = 0; degree < 360; ++degree, turn = rotated(turn, one_degree)) {
    Box bounds;
    for (const Point point : extremes) bounds.include({rotated(point, turn), rotated(point, turn)});
    const Point size = bounds.grown(0.5).size();
    breadth = std::min(breadth, size.y / size.x);
    const double leftness = (bounds.centre().x - rotated(points.front(), turn).x) / (size.x / 2);
    // A snug box sets a triangle or a grid square with the page.
    const double snugness = 1 / std::sqrt(size.x * size.y);
    const double worth = std::min(room.x / size.x, room.y / size.y) * snugness *
                         (1 + leftness_worth * leftness + onward_worth * rotated(way, turn).x);
    if (leftness < 0 || worth <= best_worth) continue;
    best_worth = worth;
    best = turn;
  }
  double heights = 0;
  for (Point& point : points) heights += (point = rotated(point, best)).y;
  // A figure stands on its heavier side.
  if (heights / static_cast<double>(points.size()) < Box::bounding(points).centre().y)
    for (Point& point : points) point.y = -point.y;
  return breadth;
}

}  // namespace decant
