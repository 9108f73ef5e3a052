#include "base/plane.hpp"

namespace decant {
namespace {

constexpr int pieces_of_a_curve = 12;

// The curve's blossom: with equal arguments a point on it, and with mixed ones the controls of a part.
Point blossom(const Point* p, double a, double b, double c) {
  const Point first = mix(mix(p[0], p[1], a), mix(p[1], p[2], a), b);
  const Point second = mix(mix(p[1], p[2], a), mix(p[2], p[3], a), b);
  return mix(first, second, c);
}

// The place where a path first leaves an outline round its first point.
double place_outside(const Path& path, const Outline& outline) {
  constexpr double stride = 0.125;
  const auto is_inside = [&](double place) {
    return outline.distance(path.at(place) - path.points().front()) < 0;
  };
  double high = stride;
  while (high < path.end() && is_inside(high)) high += stride;
  double low = high - stride;
  for (int round = 0; round < 10; ++round) (is_inside((low + high) / 2) ? low : high) = (low + high) / 2;
  return high;
}

}  // namespace

Box Box::bounding(std::span<const Point> points) {
  Box box;
  for (const Point point : points) box.include({point, point});
  return box;
}

Point Outline::exit(Point from, Point direction) const {
  double low = 0;
  double high = 2 * length(half);
  for (int round = 0; round < 16; ++round)
    (distance(from + direction * ((low + high) / 2)) < 0 ? low : high) = (low + high) / 2;
  return from + direction * high;
}

Point Outline::facing(Point offset) const {
  const double inset = std::min({std::max(corner, 1.0), half.x, half.y});
  return unit(offset - Box::around({}, half - Point{inset, inset}).nearest(offset));
}

double length_of(std::span<const Point> points) {
  double total = 0;
  for (std::size_t i = 1; i < points.size(); ++i) total += length(points[i] - points[i - 1]);
  return total;
}

bool crosses(const Stroke& a, const Stroke& b) {
  const auto parts = [](const Stroke& line, const Stroke& ends) {
    const Point along = line.to - line.from;
    return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
  };
  return parts(a, b) && parts(b, a);
}

double distance(const Stroke& stroke, Point point) {
  const Point along = stroke.to - stroke.from;
  const double share = dot(point - stroke.from, along) / std::max(dot(along, along), 1e-12);
  return length(mix(stroke.from, stroke.to, std::clamp(share, 0.0, 1.0)) - point);
}

double distance(const Stroke& a, const Stroke& b) {
  if (crosses(a, b)) return 0;
  return std::min({distance(a, b.from), distance(a, b.to), distance(b, a.from), distance(b, a.to)});
}

double distance(const Stroke& stroke, const Box& box) {
  const Point top_right{box.high.x, box.low.y};
  const Point bottom_left{box.low.x, box.high.y};
  if (crosses(stroke, {box.low, box.high}) || crosses(stroke, {top_right, bottom_left})) return 0;
  return std::min({length(box.nearest(stroke.from) - stroke.from), length(box.nearest(stroke.to) - stroke.to),
                   distance(stroke, box.low), distance(stroke, box.high), distance(stroke, top_right),
                   distance(stroke, bottom_left)});
}

double distance(const Box& a, const Box& b) {
  return length({std::max({a.low.x - b.high.x, b.low.x - a.high.x, 0.0}),
                 std::max({a.low.y - b.high.y, b.low.y - a.high.y, 0.0})});
}

bool Path::is_straight(std::size_t curve) const {
  const Point* p = &points_[3 * curve];
  const Point chord = p[3] - p[0];
  const double slack = 0.01 * (std::abs(chord.x) + std::abs(chord.y));
  const auto on_chord = [&](Point control) {
    return std::abs(cross(chord, control - p[0])) <= slack && dot(control - p[0], control - p[3]) <= 0;
  };
  return on_chord(p[1]) && on_chord(p[2]);
}

Point Path::at(double place) const {
  const double curve = std::clamp(std::floor(place), 0.0, end() - 1);
  const double t = place - curve;
  return blossom(&points_[3 * static_cast<std::size_t>(curve)], t, t, t);
}

Point Path::direction(double place) const {
  constexpr double step = 0.005;
  return unit(at(std::min(place + step, end())) - at(std::max(place - step, 0.0)));
}

Path Path::slice(double from, double to) const {
  Path part(at(from));
  for (auto curve = static_cast<std::size_t>(std::clamp(from, 0.0, end() - 1));; ++curve) {
    const double a = std::max(from - static_cast<double>(curve), 0.0);
    const double b = std::min(to - static_cast<double>(curve), 1.0);
    const Point* p = &points_[3 * curve];
    part.curve_to(blossom(p, a, a, b), blossom(p, a, b, b), blossom(p, b, b, b));
    if (static_cast<double>(curve + 1) >= std::min(to, end())) return part;
  }
}

Path Path::reversed() const {
  Path back;
  back.points_.assign(points_.rbegin(), points_.rend());
  return back;
}

Polyline Path::flattened() const {
  Polyline points{points_.front()};
  for (std::size_t curve = 0; curve < curves(); ++curve)
    for (int pieces = is_straight(curve) ? 1 : pieces_of_a_curve, piece = 1; piece <= pieces; ++piece)
      points.push_back(at(static_cast<double>(curve) + static_cast<double>(piece) / pieces));
  return points;
}

Path between(const Path& route, const Outline& first, const Outline& second) {
  const double from = place_outside(route, first);
  const double to = route.end() - place_outside(route.reversed(), second);
  return from < to ? route.slice(from, to) : route;
}

Ruler::Ruler(const Path& path) {
  marks_.reserve(path.curves() == 1 && path.is_straight(0) ? 2 : 16);
  marks_.push_back({path.points().front(), 0, 0});
  for (std::size_t curve = 0; curve < path.curves(); ++curve) {
    const int pieces = path.is_straight(curve) ? 1 : pieces_of_a_curve;
    for (int piece = 1; piece <= pieces; ++piece) {
      const double place = static_cast<double>(curve) + static_cast<double>(piece) / pieces;
      const Point point = path.at(place);
      marks_.push_back({point, place, marks_.back().distance + decant::length(point - marks_.back().point)});
    }
  }
}

double Ruler::place(double distance) const {
  const auto after = std::ranges::upper_bound(marks_, distance, {}, &Mark::distance);
  if (after == marks_.begin()) return 0;
  if (after == marks_.end()) return marks_.back().place;
  const Mark& before = *(after - 1);
  return std::lerp(before.place, after->place,
                   (distance - before.distance) / (after->distance - before.distance));
}

std::uint64_t round_step(double least) {
  for (std::uint64_t power = 1;; power *= 10)
    for (const std::uint64_t step : {power, 2 * power, 5 * power})
      if (static_cast<double>(step) >= least || step > UINT64_MAX / 20) return step;
}

}  // namespace decant
