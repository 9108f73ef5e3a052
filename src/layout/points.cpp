#include <numbers>
#include <tuple>

#include "layout/layouts.hpp"
#include "layout/routes.hpp"

namespace decant {
namespace {

constexpr double longest_usual_link = 125;

/// The median length of a sample of links.
double usual_link(const Scene& scene, const std::vector<Point>& points) {
  std::vector<double> lengths;
  for (std::size_t i = 0; i < scene.links.size(); i += 1 + scene.links.size() / 2000)
    if (const double span = length(points[scene.links[i].from] - points[scene.links[i].to]); span > 0)
      lengths.push_back(span);
  if (lengths.empty()) return 0;
  std::ranges::sort(lengths);
  return lengths[lengths.size() / 2];
}

/// Maps a sketch onto the page.
class Fit {
 public:
  Fit(const Scene& scene, const Sketch& sketch, const Room& room, double height, Point margin)
      : bounds_(Box::bounding(sketch.points)) {
    for (const Path& path : sketch.paths)
      for (double place = 0; place < path.end(); place += 0.25)  // NOLINT(*FloatLoopCounter)
        bounds_ = Box::bounding(std::array{bounds_.low, bounds_.high, path.at(place)});
    const Point size = bounds_.size();
    const double usual = usual_link(scene, sketch.points);
    const double most = std::max(longest_usual_link, 2 * margin.x + 50) *
                        (sketch.stretches && sketch.paths.empty() ? 2.2 : 1) /
                        (usual > 0 ? usual : std::max(length(size), 1e-9) / 3);
    const auto limited = [&](double space, double span) {
      return span > 0 ? std::min(most, std::max(space, 1.0) / span) : most;
    };
    scale_ = {limited(room.width - 2 * margin.x, size.x), limited(height - 2 * margin.y, size.y)};
    const double most_scale = std::min(scale_.x, scale_.y) * (sketch.stretches ? 3 : 1);
    scale_ = {std::min(scale_.x, most_scale), std::min(scale_.y, most_scale)};
    origin_ = {room.left + (room.width - size.x * scale_.x) / 2, room.top + margin.y};
    bottom = origin_.y + size.y * scale_.y + margin.y;
  }

  Point operator()(Point point) const {
    return origin_ + Point{(point.x - bounds_.low.x) * scale_.x, (point.y - bounds_.low.y) * scale_.y};
  }

  double bottom = 0;

 private:
  Box bounds_;
  Point scale_;
  Point origin_;
};

bool labels_fit(const Scene& scene, const Placement& placement) {
  const auto gap = [&](std::size_t a, std::size_t b) {
    const Outline first = placement.extent(scene, a);
    const Outline second = placement.extent(scene, b);
    return Outline{first.half + second.half, first.corner + second.corner}.distance(placement.centres[a] -
                                                                                    placement.centres[b]);
  };
  for (const std::uint32_t step : scene.steps)
    if (gap(scene.links[step].from, scene.links[step].to) < 14) return false;
  for (std::size_t a = 0; a < scene.states.size(); ++a)
    for (std::size_t b = 0; placement.labels.has(a) && b < scene.states.size(); ++b)
      if (a != b && gap(a, b) < (placement.labels.has(b) ? 5 : 2)) return false;
  return true;
}

void add_routes(const Scene& scene, const Sketch& sketch, const Fit& fit, Placement& placement) {
  // A loop points away from the state's other lines.
  std::vector<Point> away(scene.states.size(), Point{0, -0.01});
  for (const Link& link : scene.links) {
    if (link.from == link.to) continue;
    const Point along = unit(placement.centres[link.to] - placement.centres[link.from]);
    away[link.from] = away[link.from] - along;
    away[link.to] = away[link.to] + along;
  }
  placement.routes.resize(scene.links.size());
  for (std::size_t i = 0; i < scene.links.size(); ++i) {
    const Link& link = scene.links[i];
    Path& path = placement.routes[i].path;
    if (link.from == link.to) {
      path = loop_route(scene, placement, link, unit(away[link.from]));
    } else if (sketch.paths.empty() || sketch.paths[i].curves() == 0) {
      path = direct_route(scene, placement, link);
    } else {
      const std::vector<Point>& points = sketch.paths[i].points();
      path = Path(fit(points.front()));
      for (std::size_t j = 1; j < points.size(); j += 3)
        path.curve_to(fit(points[j]), fit(points[j + 1]), fit(points[j + 2]));
    }
  }
}

}  // namespace

void part_twins(const Scene& scene, std::vector<Point>& points) {
  const double usual = usual_link(scene, points);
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

Placement place_at_points(const Scene& scene, const Room& room, const Sketch& sketch) {
  Placement placement;
  const auto fit_with = [&](Labels labels, double height) {
    placement.labels = std::move(labels);
    const Point half = placement.labels.any() ? placement.labels.box.half : Point{0, 0};
    const Fit fit(scene, sketch, room, height, half + Point{22, 26});
    placement.centres.clear();
    for (const Point point : sketch.points) placement.centres.push_back(fit(point));
    return fit;
  };
  const Fit fit = [&] {
    for (const LabelStyle& style : {LabelStyle{.wrap = 130},
                                    {.compact = true, .wrap = 130},
                                    {.compact = true, .wrap = 70},
                                    {.compact = true, .solution_only = true, .wrap = 130}}) {
      const auto labels = label_states(scene, style, room.area());
      if (!labels || scene.states.size() > 3000) continue;
      for (const double height : {room.height * 1.08, room.tallest})
        if (const Fit tried = fit_with(*labels, std::min(height, room.tallest)); labels_fit(scene, placement))
          return tried;
    }
    return fit_with({}, std::min(room.height * 1.2, room.tallest));
  }();

  placement.bottom = fit.bottom;
  const double area = room.width * (fit.bottom - room.top);
  const double usual = usual_link(scene, placement.centres);
  const double share = std::sqrt(area / static_cast<double>(scene.states.size()));
  placement.spacing = std::max(0.5, usual > 0 ? std::min(usual, share) : share);
  if (!placement.labels.any()) {
    placement.labels.size_dots(placement.spacing * 0.7,
                               scene.steps.size() < 30 ? std::max(usual, 12.0) : usual);
    placement.step_width = std::clamp(placement.labels.solution_dot * 0.55, 1.6, 3.0);
  }
  add_routes(scene, sketch, fit, placement);
  placement.thin_lines(usual * static_cast<double>(scene.links.size()), area);
  placement.arrowheads = usual > 22 && scene.links.size() < 600;
  placement.two_tone = scene.links.size() < 5000;
  return placement;
}

}  // namespace decant
