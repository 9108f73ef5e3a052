#include "layout/layered/route.hpp"

#include "layout/routes.hpp"

namespace decant {
namespace {

/// Leaves out points that repeat, or that lie on the way from one to the next.
Polyline simplified(const Polyline& points) {
  constexpr double slack = 0.3;
  Polyline kept{points.front()};
  for (std::size_t i = 1; i + 1 < points.size(); ++i)
    if (distance(Stroke{kept.back(), points[i + 1]}, points[i]) > slack) kept.push_back(points[i]);
  kept.push_back(points.back());
  return kept;
}

class Router {
 public:
  Router(const Lanework& work, const Spacing& spacing)
      : work_(work),
        layering_(work.layering),
        spacing_(spacing),
        down_(work.stations.layers.front().forward.y > 0) {}

  Draft run() const {
    const std::size_t lines = work_.sizes.lines.size();
    Draft draft{{}, std::vector<Polyline>(lines)};
    Geometry& geometry = draft.geometry;
    geometry.bounds = work_.stations.bounds;
    geometry.bounds.high = geometry.bounds.high - work_.stations.layers.front().forward * work_.lifts.saved;
    geometry.lines_apart = true;
    geometry.routes.resize(lines);
    geometry.names.resize(lines);
    for (std::uint32_t state = 0; state < layering_.states; ++state)
      geometry.centres.push_back(at(state, {}));
    for (std::size_t i = 0; i < lines; ++i) {
      const LineSize& line = work_.sizes.lines[i];
      if (line.listed) continue;
      if (line.is_loop()) {
        add_loop(i, geometry);
        continue;
      }
      draft.courses[i] = course(i);
      geometry.bounds.include(Box::bounding(draft.courses[i]));
      if (work_.names[i].node != no_state) geometry.names[i] = name_spot(i);
    }
    return draft;
  }

 private:
  const Station& station_of(std::uint32_t node) const {
    return work_.stations.layers[layering_.layer_of[node]];
  }
  Point at(std::uint32_t node, Point offset) const {
    return station_of(node).at(offset.y - work_.lifts.nodes[node], work_.offsets[node] + offset.x);
  }
  Point on_page(Point size) const { return down_ ? size : transposed(size); }

  // The line nearest to the next strip turns first.
  double turn_reach(std::uint32_t segment, const Station& from) const {
    const auto lowness = [&](std::uint32_t other) { return work_.ports[other].upper.offset * from.across.y; };
    const Channel& channel = work_.channels.after[layering_.layer_of[layering_.segments[segment].upper]];
    const auto inside = std::ranges::count_if(
        channel.segments, [&](std::uint32_t other) { return lowness(other) > lowness(segment); });
    return 2 * spacing_.head + spacing_.lane * static_cast<double>(inside);
  }

  /// Downward, from the upper node's outline or middle to the lower's.
  Polyline points_of(std::uint32_t segment) const {
    const std::uint32_t upper = layering_.segments[segment].upper;
    const std::uint32_t lower = layering_.segments[segment].lower;
    const Port& leaving = work_.ports[segment].upper;
    const Port& arriving = work_.ports[segment].lower;
    const Station& from = station_of(upper);
    const Station& to = station_of(lower);
    const Channel& channel = work_.channels.after[layering_.layer_of[upper]];
    const double delay = work_.channels.delays[segment] - work_.lifts.segments[segment];

    Polyline points;
    for (const Point point : leaving.lead) points.push_back(at(upper, point));
    if (from.strip != to.strip) {
      const double edge = std::max(from.depth, dot(to.centre - from.centre, from.forward) + to.depth);
      points.push_back(from.at(edge + turn_reach(segment, from), leaving.offset));
      points.push_back({points.back().x, to.at(0, arriving.offset).y});
    } else if (work_.ports[segment].slants()) {
      points.push_back(from.at(from.depth + channel.entry + delay, leaving.offset));
      points.push_back(to.at(-to.depth - channel.exit - channel.stagger + delay, arriving.offset));
    }
    std::transform(arriving.lead.rbegin(), arriving.lead.rend(), std::back_inserter(points),
                   [&](Point point) { return at(lower, point); });
    return points;
  }

  Polyline course(std::size_t index) const {
    const LineSize& line = work_.sizes.lines[index];
    const std::uint32_t first = layering_.first_segments[index];
    Polyline points;
    if (layering_.is_level(line)) {
      points = points_of(first);
      const Polyline back = points_of(first + 1);
      const std::uint32_t lane = layering_.segments[first].lower;
      for (const std::uint32_t segment : {first, first + 1})
        points.push_back(level_turn(lane, line) +
                         station_of(lane).across * (work_.ports[segment].lower.offset - work_.offsets[lane]));
      points.insert(points.end(), back.rbegin(), back.rend());
      return simplified(points);
    }
    for (std::uint32_t segment = first; segment < layering_.first_segments[index + 1]; ++segment)
      std::ranges::copy(points_of(segment), std::back_inserter(points));
    if (layering_.segments[first].upper != line.from) std::ranges::reverse(points);
    return simplified(points);
  }

  Point level_turn(std::uint32_t lane, const LineSize& line) const {
    return at(lane, {0, line.badge.y - station_of(lane).depth});
  }

  NameSpot name_spot(std::size_t index) const {
    const LineSize& line = work_.sizes.lines[index];
    const auto [lane, side] = work_.names[index];
    if (layering_.is_level(line)) {
      const Point turn = level_turn(lane, line);
      const double beyond = line.badge.y + spacing_.name_gap + line.name.y;
      return {Box::around(turn + station_of(lane).forward * beyond, on_page(line.name)), turn};
    }
    return {
        Box::around(at(lane, {side * (name_distance(line, spacing_) + line.name.x), 0}), on_page(line.name)),
        at(lane, {})};
  }

  void add_loop(std::size_t index, Geometry& geometry) const {
    const LineSize& line = work_.sizes.lines[index];
    const Outline& outline = work_.sizes.states[line.from].outline;
    const Point outward = station_of(line.from).across * work_.loop_side;
    const Path& path = geometry.routes[index].path =
        loop_route(geometry.centres[line.from], {on_page(outline.half), outline.corner}, outward,
                   work_.slots[line.from].loop);
    const Point tip = path.at(path.end() / 2);
    if (line.is_marked())
      geometry.names[index] = {
          Box::around(tip + outward * (name_distance(line, spacing_) + line.name.x), on_page(line.name)),
          tip};
  }

  const Lanework& work_;
  const Layering& layering_;
  const Spacing& spacing_;
  bool down_;
};

}  // namespace

Draft route(const Lanework& work, const Spacing& spacing) { return Router(work, spacing).run(); }

}  // namespace decant
