#include "base/plane.hpp"

namespace decant {
namespace {

// The curve's blossom: with equal arguments a point on it, and with mixed ones the controls of a part.
Point blossom(const Point* p, double a, double b, double c) {
  const Point first = mix(mix(p[0], p[1], a), mix(p[1], p[2], a), b);
  const Point second = mix(mix(p[1], p[2], a), mix(p[2], p[3], a), b);
  return mix(first, second, c);
}

}  // namespace

Box Box::bounding(std::span<const Point> points) {
  Box box;
  for (const Point point : points) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
  }
  return box;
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

Ruler::Ruler(const Path& path) {
  marks_.reserve(path.curves() == 1 && path.is_straight(0) ? 2 : 16);
  marks_.push_back({path.points().front(), 0, 0});
  for (std::size_t curve = 0; curve < path.curves(); ++curve) {
    const int pieces = path.is_straight(curve) ? 1 : 12;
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
