#include "layout/points.hpp"

#include <numbers>
#include <tuple>

#include "layout/routes.hpp"

namespace decant {
namespace {

constexpr double longest_usual_line = 125;
constexpr double least_line_between_labels = 50;
constexpr double free_stretch = 2.2;  // how much longer lines may be where no engine routed them
constexpr double most_distortion = 3;
constexpr Point rim{22, 26};  // beyond the outermost states, for their loops and the steps' names
constexpr double tight_rim = 3;
constexpr std::size_t lengths_sampled = 2000;

// Between two states.
constexpr double least_step_gap = 14;
constexpr double tight_step_gap = 6;
constexpr double least_label_gap = 5;
constexpr double least_dot_gap = 5;

Box bounds_of(const Sketch& sketch) {
  Box bounds = Box::bounding(sketch.points);
  for (const Path& path : sketch.paths)
    if (path.curves() > 0) bounds.include(Box::bounding(path.flattened()));
  return bounds;
}

Point rim_of(const Sketch& sketch) { return {sketch.is_tight ? tight_rim : rim.x, rim.y}; }

Point scaled(Point point, Point scale) { return {point.x * scale.x, point.y * scale.y}; }

Point largest_half(const Sizes& sizes) {
  Box largest{{}, {}};
  for (const StateSize& state : sizes.states) largest.include({{}, state.outline.half});
  return largest.high;
}

}  // namespace

double usual_length(const Sizes& sizes, const std::vector<Point>& points) {
  std::vector<double> lengths;
  for (std::size_t i = 0; i < sizes.lines.size(); i += 1 + sizes.lines.size() / lengths_sampled)
    if (const double span = length(points[sizes.lines[i].from] - points[sizes.lines[i].to]); span > 0)
      lengths.push_back(span);
  if (lengths.empty()) return 0;
  std::ranges::sort(lengths);
  return lengths[lengths.size() / 2];
}

void part_twins(const Sizes& sizes, std::vector<Point>& points) {
  const double usual = usual_length(sizes, points);
  std::vector<std::tuple<double, double, std::size_t>> sorted;
  sorted.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) sorted.emplace_back(points[i].x, points[i].y, i);
  std::ranges::sort(sorted);
  for (auto first = sorted.begin(), end = first; first != sorted.end(); first = end) {
    end = std::ranges::upper_bound(sorted, std::tuple(std::get<0>(*first), std::get<1>(*first), SIZE_MAX));
    for (auto twin = first; twin != end && end - first > 1; ++twin) {
      const double angle = std::numbers::pi * (1.25 + 2.0 * static_cast<double>(twin - first) /
                                                          static_cast<double>(end - first));
      Point& point = points[std::get<2>(*twin)];
      point = point + Point{std::cos(angle), std::sin(angle)} * (usual > 0 ? 0.27 * usual : 1);
    }
  }
}

Point filling_scale(const Sizes& sizes, const Sketch& sketch, Point room) {
  const Point margin = largest_half(sizes) + rim_of(sketch);
  const Point size = bounds_of(sketch).size();
  const double usual = usual_length(sizes, sketch.points);
  const double most = std::max(longest_usual_line, 2 * margin.x + least_line_between_labels) *
                      (sketch.stretches && sketch.paths.empty() ? free_stretch : 1) /
                      (usual > 0 ? usual : std::max(length(size), 1e-9) / 3);
  const auto limited = [&](double space, double span) {
    return span > 0 ? std::min(most, std::max(space, 1.0) / span) : most;
  };
  const Point scale{limited(room.x - 2 * margin.x, size.x), limited(room.y - 2 * margin.y, size.y)};
  const double most_scale = std::min(scale.x, scale.y) * (sketch.stretches ? most_distortion : 1);
  return {std::min(scale.x, most_scale), std::min(scale.y, most_scale)};
}

Geometry place_at_points(const Sizes& sizes, const Sketch& sketch, Point scale) {
  Geometry geometry;
  const Box bounds = bounds_of(sketch);
  geometry.bounds = {scaled(bounds.low, scale), scaled(bounds.high, scale)};
  geometry.centres.reserve(sketch.points.size());
  for (std::size_t state = 0; state < sketch.points.size(); ++state)
    geometry.bounds.include(Box::around(geometry.centres.emplace_back(scaled(sketch.points[state], scale)),
                                        sizes.states[state].outline.half));
  geometry.bounds = {geometry.bounds.low - rim_of(sketch), geometry.bounds.high + rim_of(sketch)};
  const double usual = usual_length(sizes, geometry.centres);
  const double share = std::sqrt(geometry.bounds.size().x * geometry.bounds.size().y /
                                 static_cast<double>(sizes.states.size()));
  geometry.spacing = std::max(0.5, usual > 0 ? std::min(usual, share) : share);
  return geometry;
}

bool states_have_room(const Sizes& sizes, const Sketch& sketch, const Geometry& geometry) {
  const auto gap = [&](std::size_t a, std::size_t b) {
    const Outline& first = sizes.states[a].outline;
    const Outline& second = sizes.states[b].outline;
    return Outline{first.half + second.half, first.corner + second.corner}.distance(geometry.centres[a] -
                                                                                    geometry.centres[b]);
  };
  for (const LineSize& line : sizes.lines)
    if (line.heavy && !line.is_loop() &&
        gap(line.from, line.to) < (sketch.is_tight ? tight_step_gap : least_step_gap))
      return false;
  for (std::size_t a = 0; a < sizes.states.size(); ++a)
    for (std::size_t b = 0; !sizes.states[a].is_dot() && b < sizes.states.size(); ++b)
      if (a != b && gap(a, b) < (sizes.states[b].is_dot() ? least_dot_gap : least_label_gap)) return false;
  return true;
}

void route_between_points(const Sizes& sizes, const Sketch& sketch, Point scale, Geometry& geometry) {
  // A loop points away from the state's other lines.
  std::vector<Point> away(sizes.states.size(), Point{0, -0.01});
  for (const LineSize& line : sizes.lines) {
    if (!line.joins_two()) continue;
    const Point along = unit(geometry.centres[line.to] - geometry.centres[line.from]);
    away[line.from] = away[line.from] - along;
    away[line.to] = away[line.to] + along;
  }
  const DirectRouter router(sizes, geometry);
  geometry.routes.resize(sizes.lines.size());
  for (std::size_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    Path& path = geometry.routes[i].path;
    if (line.listed) continue;
    if (!sketch.paths.empty() && sketch.paths[i].curves() > 0) {
      path = sketch.paths[i];
      path.transform([&](Point point) { return scaled(point, scale); });
    } else if (line.is_loop()) {
      path = small_loop(geometry.centres[line.from], sizes.states[line.from], unit(away[line.from]),
                        geometry.spacing);
    } else {
      path = router.route(line);
    }
  }
}

}  // namespace decant
