#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "decant/model.hpp"

namespace decant {

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return length(a) > 1e-9 ? a * (1 / length(a)) : Point{1, 0}; }
/// A quarter turn clockwise on the page, where y grows downward.
inline Point turned(Point a) { return {-a.y, a.x}; }
/// By the angle of the unit vector `by`. Unlike sines, this gives the same digits everywhere.
inline Point rotated(Point a, Point by) { return {a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x}; }
inline Point transposed(Point a) { return {a.y, a.x}; }
inline Point mix(Point a, Point b, double share) { return a + (b - a) * share; }

struct Box {
  Point low{HUGE_VAL, HUGE_VAL};
  Point high{-HUGE_VAL, -HUGE_VAL};

  static Box around(Point centre, Point half) { return {centre - half, centre + half}; }
  static Box bounding(std::span<const Point> points);
  Point centre() const { return mix(low, high, 0.5); }
  Point size() const { return high - low; }
  Box grown(double margin) const { return {low - Point{margin, margin}, high + Point{margin, margin}}; }
  Box shifted(Point by) const { return {low + by, high + by}; }
  Point nearest(Point to) const { return {std::clamp(to.x, low.x, high.x), std::clamp(to.y, low.y, high.y)}; }
  void include(const Box& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
  bool contains(const Box& other) const {
    return low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x && other.high.y <= high.y;
  }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
};

/// A state's outline about its centre: a box with rounded corners, of which a circle is one.
struct Outline {
  Point half;
  double corner = 0;

  /// How far a point, measured from the centre, lies outside. Negative within.
  double distance(Point offset) const {
    const Point past{std::abs(offset.x) - half.x + corner, std::abs(offset.y) - half.y + corner};
    return length({std::max(past.x, 0.0), std::max(past.y, 0.0)}) + std::min(std::max(past.x, past.y), 0.0) -
           corner;
  }
  Outline grown(double margin) const { return {half + Point{margin, margin}, corner + margin}; }
  /// Where a ray from a point within leaves it.
  Point exit(Point from, Point direction) const;
  /// Which way it faces at a point on it.
  Point facing(Point offset) const;
};

/// A straight piece of a line.
struct Stroke {
  Point from, to;
};
bool crosses(const Stroke& a, const Stroke& b);
double distance(const Stroke& stroke, Point point);
double distance(const Stroke& a, const Stroke& b);
double distance(const Stroke& stroke, const Box& box);
double distance(const Box& a, const Box& b);

using Polyline = std::vector<Point>;
double length_of(std::span<const Point> points);

/// A chain of cubic Bezier curves: a first point, then two controls and an end for each.
/// A place on it runs from 0 to the number of curves.
class Path {
 public:
  Path() = default;
  explicit Path(Point first) {
    points_.reserve(4);
    points_.push_back(first);
  }
  static Path line(Point from, Point to) { return std::move(Path(from).line_to(to)); }

  Path& curve_to(Point first, Point second, Point end) {
    for (const Point point : {first, second, end}) points_.push_back(point);
    return *this;
  }
  Path& line_to(Point end) { return curve_to(mix(back(), end, 1.0 / 3), mix(back(), end, 2.0 / 3), end); }

  /// Moves every point by a map that keeps lines straight.
  template <class Map>
  void transform(Map map) {
    for (Point& point : points_) point = map(point);
  }

  const std::vector<Point>& points() const { return points_; }
  std::size_t curves() const { return points_.size() / 3; }
  double end() const { return static_cast<double>(curves()); }
  Point back() const { return points_.back(); }
  bool is_straight(std::size_t curve) const;

  Point at(double place) const;
  Point direction(double place) const;
  Path slice(double from, double to) const;
  Path reversed() const;
  Polyline flattened() const;

 private:
  std::vector<Point> points_;
};

/// A path as short straight pieces, to find places on it by distance.
class Ruler {
 public:
  explicit Ruler(const Path& path);

  double length() const { return marks_.back().distance; }
  double place(double distance) const;

  /// Visits points along the path, at most `spacing` apart.
  template <class Visit>
  void walk(double spacing, Visit&& visit) const {
    for (std::size_t i = 1; i < marks_.size(); ++i) {
      const int steps = 1 + static_cast<int>((marks_[i].distance - marks_[i - 1].distance) / spacing);
      const Point stride = (marks_[i].point - marks_[i - 1].point) * (1.0 / steps);
      for (int step = 0; step < steps; ++step) visit(marks_[i - 1].point + stride * step);
    }
  }

 private:
  struct Mark {
    Point point;
    double place;
    double distance;
  };
  std::vector<Mark> marks_;
};

/// The part of a route from centre to centre that lies outside the two states.
Path between(const Path& route, const Outline& first, const Outline& second);

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
std::uint64_t round_step(double least);

}  // namespace decant
