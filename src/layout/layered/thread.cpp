#include "layout/layered/thread.hpp"

#include <utility>

#include "layout/layered/split.hpp"
#include "layout/routes.hpp"

namespace decant {
namespace {

constexpr std::ptrdiff_t most_unfaded = 36;
constexpr std::size_t most_passings_among_dots = 6000;
constexpr std::size_t most_passings_among_labels = 60'000;
constexpr double least_spacing_to_pass = 5;

constexpr double thread_clearance = 6;
constexpr double lane_width = 4.5;
constexpr int lanes_tried = 9;
constexpr double twin_offset = 4;

// A line within a layer.
constexpr double level_lean = 0.45;  // of a state's half, towards the other end
constexpr double level_bulge = 9;
constexpr double level_bulge_growth = 0.16;  // for each pixel that it spans
constexpr double most_level_bulge = 70;
constexpr double last_level_bulge = 18;  // where no layer follows

// Where a line leaves a state, as a share of its half.
constexpr double spine_slant = 0.8;  // which leaves the spine's arrows clear
constexpr double backward_slant = 0.45;
constexpr double downward_slant = 0.7;
constexpr double most_pull = 22;

class Threader {
 public:
  Threader(const Sizes& sizes, const Layering& layering, const Spread& spread, const Stations& stations,
           const std::vector<double>& offsets, bool keeps_lanes)
      : sizes_(sizes),
        layers_(layering),
        spread_(spread),
        stations_(stations.layers),
        offsets_(offsets),
        down_(spread.ribbon.down),
        lanes_(keeps_lanes ? layering.size() : 0) {
    const bool has_labels = !std::ranges::all_of(sizes.states, &StateSize::is_dot);
    threads_ = spread.spacing > least_spacing_to_pass &&
               count_lanes(sizes, layering.layer_of) <
                   (has_labels ? most_passings_among_labels : most_passings_among_dots);
    for (const Box& strip : stations.strips) strip_height_ = std::max(strip_height_, strip.size().y);
  }

  Path route(const LineSize& line) {
    const std::size_t from = layers_.layer_of[line.from];
    const std::size_t to = layers_.layer_of[line.to];
    if (line.is_loop()) return loop(line.from);
    if (from == to) return within_layer(line);
    return from < to ? between_layers(line, line.from, line.to)
                     : between_layers(line, line.to, line.from).reversed();
  }

 private:
  Point centre_of(std::uint32_t state) const {
    return stations_[layers_.layer_of[state]].at(0, offsets_[state]);
  }
  /// With x along the layers.
  Point half_of(std::uint32_t state) const {
    return down_ ? transposed(sizes_.states[state].outline.half) : sizes_.states[state].outline.half;
  }
  bool is_spine(std::uint32_t state) const { return layers_.spines[layers_.layer_of[state]] == state; }
  static double aside(const LineSize& line) {
    return !line.twin ? 0 : line.from < line.to ? twin_offset : -twin_offset;
  }

  Path loop(std::uint32_t state) const {
    const Station& station = stations_[layers_.layer_of[state]];
    const Point half = sizes_.states[state].is_dot() ? Point{1, 1} : half_of(state);
    return small_loop(centre_of(state), sizes_.states[state],
                      unit(station.forward * half.x - station.across * (spine_slant * half.y)),
                      spread_.spacing);
  }

  Path within_layer(const LineSize& line) const {
    const std::size_t layer = layers_.layer_of[line.from];
    const Station& station = stations_[layer];
    const double from = offsets_[line.from];
    const double to = offsets_[line.to];
    const double leaving = std::copysign(half_of(line.from).y * level_lean, to - from);
    const double arriving = std::copysign(half_of(line.to).y * level_lean, from - to);
    const Station& next = stations_[std::min(layer + 1, layers_.size() - 1)];
    const double channel = dot(next.centre - station.centre, station.forward) - station.depth - next.depth;
    const double most = channel > 0 ? std::min(channel * 0.7, most_level_bulge) : last_level_bulge;
    const double bulge =
        station.depth +
        (std::min(most, level_bulge + std::abs(to - from) * level_bulge_growth) + aside(line)) * 4 / 3;
    Path path(centre_of(line.from));
    if (station.depth > 0) path.line_to(station.at(station.depth, from + leaving));
    path.curve_to(station.at(bulge, from + 2 * leaving), station.at(bulge, to + 2 * arriving),
                  station.at(station.depth, to + arriving));
    if (station.depth > 0) path.line_to(centre_of(line.to));
    return path;
  }

  // The gap between rows, or the space beyond them, that is nearest to the wanted offset.
  std::pair<double, double> gap_near(std::size_t layer, double wanted) const {
    const auto states = layers_[layer];
    const auto after =
        std::ranges::lower_bound(states, wanted, {}, [&](std::uint32_t state) { return offsets_[state]; });
    const double low = after == states.begin()
                           ? -HUGE_VAL
                           : offsets_[*(after - 1)] + half_of(*(after - 1)).y + thread_clearance;
    const double high =
        after == states.end() ? HUGE_VAL : offsets_[*after] - half_of(*after).y - thread_clearance;
    return low < high ? std::pair(low, high) : std::pair((low + high) / 2, (low + high) / 2);
  }

  // Where lines are few enough to trace, each keeps a lane of its own if the gap has one free.
  double take_lane(std::size_t layer, double wanted) {
    const auto [low, high] = gap_near(layer, wanted);
    const double nearest = std::clamp(wanted, low, high);
    if (lanes_.empty()) return nearest;
    for (int tried = 0; tried < lanes_tried; ++tried) {
      const int distance = (tried + 1) / 2;
      const double lane = nearest + lane_width * (tried % 2 == 0 ? distance : -distance);
      const auto is_near = [&](double taken) { return std::abs(taken - lane) < lane_width - 0.5; };
      if (lane >= low && lane <= high && std::ranges::none_of(lanes_[layer], is_near))
        return lanes_[layer].emplace_back(lane);
    }
    return nearest;
  }

  // Where a line leaves a state, from its middle.
  double port(const LineSize& line, std::uint32_t state, double towards) const {
    const double half = half_of(state).y;
    const double way = towards - offsets_[state];
    if (down_)
      return std::clamp(way * (1 - downward_slant), -half * downward_slant, half * downward_slant) +
             aside(line);
    if (line.spine) return 0;
    const bool runs_back = layers_.layer_of[line.to] < layers_.layer_of[line.from];
    return std::copysign(half * (is_spine(state) ? spine_slant
                                 : runs_back     ? backward_slant
                                                 : 0),
                         way) +
           aside(line);
  }

  // Crosses one channel, or turns from one strip to the next. The pulls are the controls' offsets.
  void cross(Path& path, const Station& from, const Station& to, double offset, double first_pull,
             double last_pull) const {
    const Point start = path.back();
    const Point end = to.at(-to.depth, offset);
    double reach = dot(end - start, from.forward) / 2;
    // The line that has farthest to go turns widest.
    if (from.strip != to.strip)
      reach =
          spread_.turn_room * 1.25 * std::clamp(std::abs(end.y - start.y) / (1.3 * strip_height_), 0.3, 1.0);
    const auto handle = [&](const Station& station, double pull, double way) {
      return pull == 0 ? station.forward * (way * reach)
                       : station.forward * (way * reach / 2) + station.across * pull;
    };
    path.curve_to(start + handle(from, first_pull, 1), end + handle(to, last_pull, -1), end);
  }

  // A long line bows away from the spine.
  void plan_passings(std::size_t first, std::size_t last, double from, double to) {
    passings_.assign(1, from);
    const auto span = static_cast<double>(last - first);
    for (std::size_t layer = first + 1; threads_ && layer < last; ++layer) {
      const double share = static_cast<double>(layer - first) / span;
      const double bow = (4 + 3 * std::sqrt(span)) * 4 * share * (1 - share);
      passings_.push_back(take_lane(layer, std::lerp(from, to, share) + (from + to > 0 ? bow : -bow)));
    }
    passings_.push_back(to);
  }

  Path between_layers(const LineSize& line, std::uint32_t early, std::uint32_t late) {
    const std::size_t first = layers_.layer_of[early];
    const std::size_t last = layers_.layer_of[late];
    plan_passings(first, last, offsets_[early], offsets_[late]);
    const double second = passings_[1];
    const double last_but_one = passings_[passings_.size() - 2];
    const double leaving = offsets_[early] + port(line, early, second);
    const double arriving = offsets_[late] + port(line, late, last_but_one);
    const auto pull = [&](std::uint32_t state, double own, double other) {
      const bool slants = !line.spine && !down_ && is_spine(state) && std::abs(other - own) > 1;
      return slants ? std::clamp((other - own) / 2, -most_pull, most_pull) : 0;
    };

    Path path(centre_of(early));
    const Station* station = &stations_[first];
    if (station->depth > 0) path.line_to(station->at(station->depth, leaving));
    double first_pull = pull(early, leaving, second);
    for (std::size_t layer = first + 1; threads_ && layer < last; ++layer) {
      const Station& next = stations_[layer];
      const double offset = passings_[layer - first];
      cross(path, *station, next, offset, std::exchange(first_pull, 0), 0);
      if (next.depth > 0) path.line_to(next.at(next.depth, offset));
      station = &next;
    }
    const Station& end = stations_[last];
    cross(path, *station, end, end.depth > 0 ? arriving : offsets_[late], first_pull,
          pull(late, arriving, last_but_one));
    if (end.depth > 0) path.line_to(centre_of(late));
    return path;
  }

  const Sizes& sizes_;
  const Layering& layers_;
  const Spread& spread_;
  const std::vector<Station>& stations_;
  const std::vector<double>& offsets_;
  bool down_;
  std::vector<std::vector<double>> lanes_;  // taken, in each layer
  std::vector<double> passings_;            // the offsets of the line at hand, layer by layer
  double strip_height_ = 0;                 // of the tallest
  bool threads_ = false;
};

}  // namespace

std::vector<Route> thread(const Sizes& sizes, const Layering& layering, const Spread& spread,
                          const Stations& stations, const std::vector<double>& offsets) {
  const auto gets_no_farther = [&](const LineSize& line) {
    const bool runs_back = layering.layer_of[line.to] < layering.layer_of[line.from];
    return !line.is_loop() && !line.notable && (layering.is_level(line) || (runs_back && !line.both_ways));
  };
  const bool fades = std::ranges::count_if(sizes.lines, gets_no_farther) > most_unfaded;
  Threader threader(sizes, layering, spread, stations, offsets, !fades);
  std::vector<Route> routes;
  routes.reserve(sizes.lines.size());
  for (const LineSize& line : sizes.lines)
    routes.push_back({threader.route(line), fades && gets_no_farther(line) ? Route::faint : Route::plain});
  return routes;
}

}  // namespace decant
