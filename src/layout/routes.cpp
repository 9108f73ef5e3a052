#include "layout/routes.hpp"

namespace decant {
namespace {

constexpr double loop_spread = 0.45;  // of its feet and of its sides, to its reach
constexpr double widest_loop_foot = 14;
constexpr double widest_loop_belly = 20;
constexpr double dot_radius = 2;

constexpr double least_route_clearance = 3;
constexpr double named_leeway = 0.04;  // of a line's length, so that a larger figure has room for more names
constexpr double twin_bend = 9;
constexpr double bend_stride = 5;
constexpr int bends_tried = 20;  // to each side
constexpr double most_checks = 2e7;

Path bent(Point from, Point to, double bend) {
  const Point aside = turned(unit(to - from)) * (bend * 4 / 3);
  return std::move(Path(from).curve_to(mix(from, to, 0.25) + aside, mix(from, to, 0.75) + aside, to));
}

}  // namespace

Path loop_route(Point centre, const Outline& outline, Point direction, double reach) {
  const Point hub =
      outline.exit({}, direction) - direction * std::min({outline.half.x, outline.half.y, widest_loop_foot});
  const Point aside = turned(direction) * loop_spread;
  const Point first = centre + outline.exit(hub, unit(direction - aside));
  const Point last = centre + outline.exit(hub, unit(direction + aside));
  const Point out = direction * (reach * 4 / 3);
  const Point belly = aside * std::min(reach, widest_loop_belly);
  return std::move(
      Path::line(centre, first).curve_to(first + out - belly, last + out + belly, last).line_to(centre));
}

Path small_loop(Point centre, const StateSize& state, Point direction, double spacing) {
  if (state.is_dot())
    return loop_route(centre, Outline{}.grown(dot_radius), direction, std::min(8.0, spacing / 2));
  return loop_route(centre, state.outline, direction, std::clamp(state.outline.half.y, 8.0, 16.0));
}

DirectRouter::DirectRouter(const Sizes& sizes, const Geometry& geometry)
    : sizes_(sizes), geometry_(geometry) {
  for (std::uint32_t state = 0; state < sizes.states.size(); ++state)
    if (!sizes.states[state].is_dot()) avoided_.push_back(state);
  if (static_cast<double>(sizes.lines.size() * avoided_.size()) > most_checks) avoided_.clear();
}

double DirectRouter::leeway(const LineSize& line) const {
  return line.is_marked() ? named_leeway * length(geometry_.centres[line.to] - geometry_.centres[line.from])
                          : 0;
}

// How deep a path runs into states other than its ends, in all.
double DirectRouter::intrusion(const LineSize& line, const Path& path) const {
  const double clearance = std::max(least_route_clearance, leeway(line));
  const Box reach = Box::bounding(path.points()).grown(clearance);
  const Point from = geometry_.centres[line.from];
  const Point aside = turned(unit(geometry_.centres[line.to] - from));
  const double bulge = std::abs(dot(path.points()[1] - from, aside)) + clearance;
  double total = 0;
  for (const std::uint32_t state : avoided_) {
    const Point centre = geometry_.centres[state];
    const Outline& outline = sizes_.states[state].outline;
    if (!Box::around(centre, outline.half).overlaps(reach) || state == line.from || state == line.to ||
        std::abs(dot(centre - from, aside)) > bulge + length(outline.half))
      continue;
    double nearest = clearance;
    Ruler(path).walk(least_route_clearance,
                     [&](Point point) { nearest = std::min(nearest, outline.distance(point - centre)); });
    total += clearance - nearest;
  }
  return total;
}

Path DirectRouter::route(const LineSize& line) const {
  const Point from = geometry_.centres[line.from];
  const Point to = geometry_.centres[line.to];
  const double own_bend = line.twin ? std::max(std::min(twin_bend, geometry_.spacing / 4), leeway(line)) : 0;
  Path best = bent(from, to, own_bend);
  double least = avoided_.empty() ? 0 : intrusion(line, best);
  for (int attempt = 2; attempt < 2 * bends_tried && least > 0; ++attempt) {
    // A twin keeps to its own side.
    const int strides = line.twin ? attempt - 1 : attempt % 2 == 0 ? attempt / 2 : -(attempt / 2);
    Path path = bent(from, to, own_bend + strides * std::max(bend_stride, leeway(line) / 2));
    if (const double depth = intrusion(line, path); depth < least) {
      least = depth;
      best = std::move(path);
    }
  }
  return best;
}

}  // namespace decant
