#include "layout/layered/thread.hpp"

#include <utility>

#include "layout/routes.hpp"

namespace decant {
namespace {

class Router {
 public:
  Router(const Scene& scene, const Layers& layers, const LayerPlan& plan, const Placement& placement,
         bool keeps_lanes)
      : scene_(scene),
        layers_(layers),
        plan_(plan),
        placement_(placement),
        lanes_(keeps_lanes ? layers.size() : 0) {
    constexpr std::size_t most_threads = 6000;
    std::size_t skipped = 0;
    for (const Link& link : scene.links) skipped += layers_skipped(layers, link);
    threads_ = skipped < (plan.labels.any() ? 10 * most_threads : most_threads) && plan.spacing > 5;
  }

  Path route(const Link& link) {
    const std::size_t from = layers_.layer_of[link.from];
    const std::size_t to = layers_.layer_of[link.to];
    if (link.from == link.to) {
      const Station& station = plan_.stations[from];
      const Point half = placement_.extent(scene_, link.from).half;
      const Point corner = station.forward * (plan_.down ? half.y : half.x) -
                           station.across * (0.8 * (plan_.down ? half.x : half.y));
      return loop_route(scene_, placement_, link, unit(corner));
    }
    if (from == to) return within_layer(link);
    return from < to ? between_layers(link, link.from, link.to)
                     : between_layers(link, link.to, link.from).reversed();
  }

 private:
  double offset_of(std::uint32_t state) const {
    const Station& station = plan_.stations[layers_.layer_of[state]];
    return dot(placement_.centres[state] - station.centre, station.across);
  }

  double half_across(std::uint32_t state) const {
    const Point half = placement_.labels.outline(scene_.states[state], placement_.labels.has(state)).half;
    return plan_.down ? half.x : half.y;
  }

  Path within_layer(const Link& link) const {
    const std::size_t layer = layers_.layer_of[link.from];
    const Station& station = plan_.stations[layer];
    const double from = offset_of(link.from);
    const double to = offset_of(link.to);
    const double lean = station.depth > 0 ? std::copysign(half_across(link.from) * 0.45, to - from) : 0;
    const Station& next = plan_.stations[std::min(layer + 1, layers_.size() - 1)];
    const double channel = dot(next.centre - station.centre, station.forward) - station.depth - next.depth;
    const double most = channel > 0 ? std::min(channel * 0.7, 70.0) : 18;
    const double bulge =
        station.depth + std::min(most, 9 + std::abs(to - from) * 0.16 + 3 * (link.parallel % 3)) * 4 / 3;
    Path path(placement_.centres[link.from]);
    if (station.depth > 0) path.line_to(station.at(station.depth, from + lean));
    path.curve_to(station.at(bulge, from + 2 * lean), station.at(bulge, to - 2 * lean),
                  station.at(station.depth, to - lean));
    if (station.depth > 0) path.line_to(placement_.centres[link.to]);
    return path;
  }

  // The gap between rows, or the space beyond them, that is nearest to the wanted offset.
  std::pair<double, double> gap_near(std::size_t layer, double wanted) const {
    const auto states = layers_[layer];
    const auto after =
        std::ranges::lower_bound(states, wanted, {}, [&](std::uint32_t state) { return offset_of(state); });
    const double low =
        after == states.begin() ? -HUGE_VAL : offset_of(*(after - 1)) + half_across(*(after - 1)) + 6;
    const double high = after == states.end() ? HUGE_VAL : offset_of(*after) - half_across(*after) - 6;
    return low < high ? std::pair(low, high) : std::pair((low + high) / 2, (low + high) / 2);
  }

  // Where lines are few enough to trace, each keeps a lane of its own if the gap has one free.
  double take_lane(std::size_t layer, double wanted) {
    const auto [low, high] = gap_near(layer, wanted);
    const double nearest = std::clamp(wanted, low, high);
    if (lanes_.empty()) return nearest;
    for (int tried = 0; tried < 9; ++tried) {
      const int distance = (tried + 1) / 2;
      const double lane = nearest + 4.5 * (tried % 2 == 0 ? distance : -distance);
      if (lane < low || lane > high ||
          std::ranges::any_of(lanes_[layer], [&](double taken) { return std::abs(taken - lane) < 4; }))
        continue;
      return lanes_[layer].emplace_back(lane);
    }
    return nearest;
  }

  // Where a line leaves a state: level, or at a slant that leaves the spine's arrows clear.
  double port(const Link& link, std::uint32_t state, double towards) const {
    if (!placement_.labels.has(state)) return 0;
    const double half = half_across(state);
    const double way = towards - offset_of(state);
    if (plan_.down) return std::clamp(way * 0.3, -half * 0.7, half * 0.7) + fan(link.parallel) * 6;
    if (link.step != 0) return 0;
    const bool runs_back = layers_.layer_of[link.to] < layers_.layer_of[link.from];
    const double slant = layers_.spines[layers_.layer_of[state]] == state ? 0.8 : runs_back ? 0.45 : 0;
    return std::copysign(half * slant, way) + fan(link.parallel) * half * 0.22;
  }

  // Crosses one channel, or turns from one strip to the next. The pulls are the controls' offsets.
  void cross(Path& path, const Station& from, const Station& to, double offset, double first_pull,
             double last_pull) const {
    const Point start = path.back();
    const Point end = to.at(-to.depth, offset);
    double reach = dot(end - start, from.forward) / 2;
    if (from.strip != to.strip)
      reach = plan_.turn_room * 4 / 3 *
              std::clamp(std::abs(end.y - start.y) / (1.3 * plan_.strip_height), 0.3, 1.0) * 0.95;
    const auto handle = [&](const Station& station, double pull, double way) {
      return pull == 0 ? station.forward * (way * reach)
                       : station.forward * (way * reach * 0.5) + station.across * pull;
    };
    path.curve_to(start + handle(from, first_pull, 1), end + handle(to, last_pull, -1), end);
  }

  Path between_layers(const Link& link, std::uint32_t early, std::uint32_t late) {
    const std::size_t first = layers_.layer_of[early];
    const std::size_t last = layers_.layer_of[late];
    const double from = offset_of(early);
    const double to = offset_of(late);
    passings_.assign(1, from);
    for (std::size_t layer = first + 1; threads_ && layer < last; ++layer) {
      const double share = static_cast<double>(layer - first) / static_cast<double>(last - first);
      const double bow = (4 + 3 * std::sqrt(static_cast<double>(last - first))) * 4 * share * (1 - share);
      passings_.push_back(take_lane(layer, std::lerp(from, to, share) + (from + to > 0 ? bow : -bow)));
    }
    const double last_but_one = passings_.back();
    passings_.push_back(to);
    const double second = passings_[1];
    const double leaving = from + port(link, early, second);
    const double arriving = to + port(link, late, last_but_one);
    const auto pull = [&](std::uint32_t state, double own, double other) {
      const bool slants = link.step == 0 && !plan_.down && layers_.spines[layers_.layer_of[state]] == state;
      if (slants && std::abs(other - own) > 1) return std::clamp((other - own) * 0.5, -22.0, 22.0);
      return placement_.labels.has(state) ? 0 : fan(link.parallel) * std::min(4.0, plan_.spacing / 3);
    };

    Path path(placement_.centres[early]);
    const Station* station = &plan_.stations[first];
    if (station->depth > 0) path.line_to(station->at(station->depth, leaving));
    double first_pull = pull(early, leaving, second);
    for (std::size_t layer = first + 1; threads_ && layer < last; ++layer) {
      const Station& next = plan_.stations[layer];
      const double offset = passings_[layer - first];
      cross(path, *station, next, offset, std::exchange(first_pull, 0), 0);
      if (next.depth > 0) path.line_to(next.at(next.depth, offset));
      station = &next;
    }
    const Station& end = plan_.stations[last];
    cross(path, *station, end, arriving, first_pull, pull(late, arriving, last_but_one));
    if (end.depth > 0) path.line_to(placement_.centres[late]);
    return path;
  }

  const Scene& scene_;
  const Layers& layers_;
  const LayerPlan& plan_;
  const Placement& placement_;
  std::vector<std::vector<double>> lanes_;  // taken, in each layer
  std::vector<double> passings_;            // the offsets of the line at hand, layer by layer
  bool threads_;
};

}  // namespace

void route_in_layers(const Scene& scene, const Layers& layers, const LayerPlan& plan, Placement& placement) {
  constexpr std::ptrdiff_t most_traceable = 36;
  const auto gets_no_farther = [&](const Link& link) {
    return layers.layer_of[link.to] <= layers.layer_of[link.from] && link.from != link.to && link.step == 0 &&
           !link.tie && link.undoes == no_link &&
           !(link.both() && layers.layer_of[link.to] < layers.layer_of[link.from]);
  };
  const std::ptrdiff_t count = std::ranges::count_if(scene.links, gets_no_farther);
  const bool fades = count > most_traceable;
  if (count < 4 * most_traceable) placement.faint_look = pen(Ink::grey, 0.7, Dash::solid, 0.5);
  if (fades) placement.faint_meaning = "move that gets no farther from the start";

  Router router(scene, layers, plan, placement, !fades);
  placement.routes.reserve(scene.links.size());
  for (const Link& link : scene.links)
    placement.routes.push_back(
        {router.route(link), fades && gets_no_farther(link) ? Route::faint : Route::plain});
}

}  // namespace decant
