#include "layout/layered/curve.hpp"

#include <array>

namespace decant {
namespace {

constexpr double least_leg = 5;
constexpr double longest_leg = 110;
constexpr double most_lopsided = 3;  // one leg of a curve to the other
constexpr std::array roundness_shares{1.0, 0.7, 0.45, 0.28, 0.15};
constexpr double tight_share = 0.3;
constexpr double least_swing = 5;
constexpr int curving_passes = 2;  // an outer line can follow once the inner one has moved
constexpr int pieces = 5;
constexpr double curve_tolerance = 0.35;

/// A parabola that takes the place of a corner.
struct Bend {
  Point from, corner, to;

  Point at(double share) const { return mix(mix(from, corner, share), mix(corner, to, share), share); }
};

// Two corners share the stroke between them. One next to a state leaves room for an arrowhead.
Bend bend_at(const Polyline& course, std::size_t corner, double roundness, const Spacing& spacing) {
  const auto room = [&](std::size_t other) {
    const double span = length(course[other] - course[corner]);
    return other == 0 || other + 1 == course.size() ? std::max(span - spacing.head, span / 4) : span / 2;
  };
  const auto leg = [&](std::size_t other, std::size_t opposite) {
    const double most =
        std::min({room(other), most_lopsided * std::max(room(opposite), least_leg), longest_leg});
    return course[corner] +
           unit(course[other] - course[corner]) * std::max(most * roundness, std::min(most, least_leg));
  };
  return {leg(corner - 1, corner + 1), course[corner], leg(corner + 1, corner - 1)};
}

void add_points(Polyline& points, const Bend& bend) {
  for (int piece = 0; piece <= pieces; ++piece)
    if (const Point point = bend.at(static_cast<double>(piece) / pieces);
        length(point - points.back()) > 0.01)
      points.push_back(point);
}

Polyline flattened(const Polyline& course, const std::vector<double>& roundness, const Spacing& spacing) {
  Polyline points{course.front()};
  for (std::size_t corner = 1; corner + 1 < course.size(); ++corner)
    add_points(points, bend_at(course, corner, roundness[corner], spacing));
  points.push_back(course.back());
  return points;
}

void widen(Workbench& bench, std::uint32_t line, std::size_t corner, std::vector<double>& roundness) {
  const Polyline& course = bench.draft.courses[line];
  const double present = roundness[corner];
  if (present == roundness_shares.front() || bench.is_spent()) return;
  const Bend widest = bend_at(course, corner, 1, bench.spacing);
  const auto trouble_at = [&](double share) {
    Polyline points{widest.from};
    add_points(points, bend_at(course, corner, share, bench.spacing));
    if (share < 1) points.push_back(widest.to);
    return bench.trouble(line, points, {corner == 1, corner + 2 == course.size()});
  };
  const Trouble before = trouble_at(present);
  for (const double share : roundness_shares) {
    if (share <= present) return;
    if (!trouble_at(share).is_no_worse_than(before, curve_tolerance)) continue;
    roundness[corner] = share;
    if (bench.adopt(line, flattened(course, roundness, bench.spacing))) return;
    roundness[corner] = present;
  }
}

// A corner that wraps tightly round something can still be a wide curve, if it swings out first.
void swing_out(Workbench& bench, std::uint32_t line, std::size_t corner, std::vector<double>& roundness) {
  Polyline& course = bench.draft.courses[line];
  const Bend widest = bend_at(course, corner, 1, bench.spacing);
  const Point outward = widest.corner - widest.at(0.5);
  if (roundness[corner] > tight_share || length(outward) < least_swing || bench.is_spent()) return;
  const Trouble before = bench.trouble(line, flattened(course, roundness, bench.spacing), {true, true});
  for (const double share : {0.7, 0.45}) {
    Polyline swung = course;
    std::vector<double> rounder = roundness;
    swung[corner] = course[corner] + outward * (share - roundness[corner]);
    rounder[corner] = share;
    const Polyline points = flattened(swung, rounder, bench.spacing);
    if (!bench.draft.geometry.bounds.grown(1).contains(Box::bounding(points)) ||
        !bench.trouble(line, points, {true, true}).is_no_worse_than(before, curve_tolerance) ||
        !bench.adopt(line, points))
      continue;
    course = std::move(swung);
    roundness = std::move(rounder);
    return;
  }
}

}  // namespace

Roundness least_roundness(const Draft& draft) {
  Roundness roundness;
  for (const Polyline& course : draft.courses) roundness.emplace_back(course.size());
  return roundness;
}

Roundness widest_roundness(Workbench& bench) {
  bench.begin_phase();
  Roundness roundness = least_roundness(bench.draft);
  for (int pass = 0; pass < curving_passes; ++pass)
    for (const std::uint32_t line : bench.lines)
      for (std::size_t corner = 1; corner + 1 < roundness[line].size(); ++corner)
        widen(bench, line, corner, roundness[line]);
  for (const std::uint32_t line : bench.lines)
    for (std::size_t corner = 1; corner + 1 < roundness[line].size(); ++corner)
      swing_out(bench, line, corner, roundness[line]);
  bench.begin_phase();
  for (const std::uint32_t line : bench.lines)
    bench.review_name(line, flattened(bench.draft.courses[line], roundness[line], bench.spacing));
  return roundness;
}

void curve(const Sizes& sizes, const Spacing& spacing, const Roundness& roundness, Draft& draft) {
  for (std::size_t line = 0; line < sizes.lines.size(); ++line) {
    const Polyline& course = draft.courses[line];
    if (course.empty()) continue;
    Path path = Path::line(draft.geometry.centres[sizes.lines[line].from], course.front());
    for (std::size_t corner = 1; corner + 1 < course.size(); ++corner) {
      const Bend bend = bend_at(course, corner, roundness[line][corner], spacing);
      if (length(bend.from - path.back()) > 0.01) path.line_to(bend.from);
      path.curve_to(mix(bend.from, bend.corner, 2.0 / 3), mix(bend.to, bend.corner, 2.0 / 3), bend.to);
    }
    path.line_to(course.back()).line_to(draft.geometry.centres[sizes.lines[line].to]);
    draft.geometry.routes[line].path = std::move(path);
  }
}

}  // namespace decant
