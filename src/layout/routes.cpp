#include "layout/routes.hpp"

namespace decant {
namespace {

Path bent(Point from, Point to, double bend) {
  const Point aside = turned(unit(to - from)) * (bend * 4 / 3);
  return std::move(Path(from).curve_to(mix(from, to, 0.25) + aside, mix(from, to, 0.75) + aside, to));
}

/// How deep a path runs into labelled states other than its ends, in all.
double intrusion(const Scene& scene, const Placement& placement, const Link& link, const Path& path) {
  constexpr double clearance = 3;
  const Box reach = Box::bounding(path.points());
  const Point from = placement.centres[link.from];
  const Point aside = turned(unit(placement.centres[link.to] - from));
  const double bulge = std::abs(dot(path.points()[1] - from, aside));
  const Point half = placement.labels.box.half + Point{8, 8};
  double total = 0;
  for (std::size_t state = 0; state < scene.states.size(); ++state) {
    const Point centre = placement.centres[state];
    if (!Box::around(centre, half).overlaps(reach) || state == link.from || state == link.to) continue;
    if (!placement.labels.has(state) || std::abs(dot(centre - from, aside)) > bulge + length(half)) continue;
    const Outline outline = placement.extent(scene, state);
    double nearest = clearance;
    Ruler(path).walk(3, [&](Point point) { nearest = std::min(nearest, outline.distance(point - centre)); });
    total += clearance - nearest;
  }
  return total;
}

}  // namespace

Path loop_route(const Scene& scene, const Placement& placement, const Link& link, Point direction) {
  const Point centre = placement.centres[link.from];
  const Outline outline = placement.extent(scene, link.from);
  Point edge = direction * length(outline.half);
  for (int i = 0; i < 6; ++i) edge = edge - direction * outline.distance(edge);
  const bool labelled = placement.labels.has(link.from);
  const double size =
      (labelled ? (placement.labels.compact ? 8 : 14) : std::min(7.0, placement.spacing / 2)) *
      (1 + 0.22 * (link.parallel % 3));
  const Point foot = centre + edge - direction * (size * 0.25);
  const Point out = direction * (size * 1.6);
  const Point aside = turned(direction) * (size * 1.15);
  return std::move(
      Path(centre).line_to(foot).curve_to(foot + out - aside, foot + out + aside, foot).line_to(centre));
}

Path direct_route(const Scene& scene, const Placement& placement, const Link& link) {
  constexpr double most_checks = 2e7;
  const Point from = placement.centres[link.from];
  const Point to = placement.centres[link.to];
  const double own_bend =
      fan(link.parallel) * std::min(7.0, placement.spacing / 4) * (link.from < link.to ? 1 : -1);
  Path best = bent(from, to, own_bend);
  if (!placement.labels.any() || static_cast<double>(scene.links.size() * scene.states.size()) > most_checks)
    return best;
  double least = intrusion(scene, placement, link, best);
  for (int attempt = 2; attempt < 40 && least > 0; ++attempt) {
    const int distance = attempt / 2;
    Path path = bent(from, to, own_bend + distance * (attempt % 2 == 0 ? 5 : -5));
    if (const double depth = intrusion(scene, placement, link, path); depth < least) {
      least = depth;
      best = std::move(path);
    }
  }
  return best;
}

}  // namespace decant
