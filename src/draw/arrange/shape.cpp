#include "draw/arrange/shape.hpp"

#include <array>

#include "draw/arrange/places.hpp"
#include "draw/pins.hpp"
#include "layout/stress/part.hpp"
#include "layout/stress/stress.hpp"
#include "layout/stress/turn.hpp"

namespace decant {
namespace {

constexpr std::size_t least_states = 200;
constexpr double least_breadth = 0.08;  // to its length
constexpr double usual_stretch = 1.2;   // of the height that suits the page
constexpr double shape_rim = 10;        // for the start's and the goal's marks
constexpr double longest_line = 110;
constexpr std::array shares_of_room{1.0, 0.92, 0.84, 0.7};
constexpr double leader_worth_all = 800;  // in pixels, for which the whole shape would be given up
constexpr double near_enough = 30;

constexpr double least_between_labels = 0.45;  // of a line's length
constexpr double least_patch = 8;              // over which the crowding is measured
constexpr double least_dot = 0.45;
constexpr double largest_dot = 3.2;
constexpr double dot_share = 0.2;  // of the spacing
constexpr double dot_gap = 0.8;
constexpr double least_apart = 0.25;  // which coordinates in tenths still tell
constexpr double apart_share = 0.5;   // of the spacing: more would blur a dense part
constexpr double least_step_with_beads = 30;
constexpr double bead_share = 0.2;  // of a step
constexpr double least_bead = 2.6;
constexpr double largest_bead = 4.5;
constexpr double dot_within_line = 1.1;
constexpr double least_end_dot = 5.5;

Point room_of(const Brief& brief) { return brief.room.stretched(usual_stretch); }

/// Gives the shape's breadth.
double turn(const Brief& brief, std::vector<Point>& points) {
  const std::vector<SceneState>& states = brief.scene.states;
  const auto goal = std::ranges::find_if(states, [](const SceneState& state) { return state.roles.goal; });
  return turn_to_fill(points, room_of(brief),
                      goal == states.end() ? 0 : static_cast<std::size_t>(goal - states.begin()));
}

struct Bare {
  Lines lines;
  Sizes sizes;

  explicit Bare(const Brief& brief)
      : lines(gather_lines(brief.scene, Sharing::always)),
        sizes{measure_states(brief.scene, {}), measure_lines(brief.scene, lines, {}, brief.style.type)} {}
};

void size_dots(const Scene& scene, const Geometry& geometry, Labels& labels) {
  labels.dot = std::clamp(geometry.spacing * dot_share, least_dot, largest_dot);
  const double step = mean_step(scene, scene.lead(), geometry);
  labels.has_beads = step >= least_step_with_beads;
  labels.solution_dot =
      labels.has_beads ? std::clamp(step * bead_share, least_bead, largest_bead) : dot_within_line;
  labels.least_end = least_end_dot;
  labels.size_goals(scene);
}

/// As yet without lines. States that have room to be told apart are, and no two share a point.
Arrangement at_scale(const Brief& brief, const Sizes& sizes, const Sketch& sketch, double scale) {
  Arrangement arrangement;
  arrangement.is_shape = true;
  Geometry& geometry = arrangement.geometry = place_at_points(sizes, sketch, {scale, scale});
  geometry.spacing = std::min(geometry.spacing, usual_room(geometry.centres, std::max(scale, least_patch)));
  size_dots(brief.scene, geometry, arrangement.labels);
  part_points(geometry.centres, std::max(least_apart, std::min(2 * arrangement.labels.dot + dot_gap,
                                                               geometry.spacing * apart_share)));
  // Parting may have carried the outermost states off the page.
  const Point size = Box::bounding(geometry.centres).size();
  const Point room = room_of(brief) - Point{shape_rim, shape_rim} * 2;
  if (size.x > room.x || size.y > room.y) geometry.zoom(std::min(room.x / size.x, room.y / size.y));
  geometry.bounds = Box::bounding(geometry.centres).grown(shape_rim);
  return arrangement;
}

// The shape gives up some of its size where that brings the pictures nearer to their states.
Arrangement as_dots(const Brief& brief, Bare bare, const Sketch& sketch) {
  const Scene& scene = brief.scene;
  const Point room = room_of(brief);
  const Point size = Box::bounding(sketch.points).size();
  const double fullest =
      std::min({longest_line, (room.x - 2 * shape_rim) / size.x, (room.y - 2 * shape_rim) / size.y});
  Arrangement full = at_scale(brief, bare.sizes, sketch, fullest);
  for (std::size_t state = 0; state < scene.states.size(); ++state)
    if (const Roles roles = scene.states[state].roles; roles.start || (roles.goal && roles.solution))
      bare.sizes.states[state].outline = full.extent(scene, state);

  Arrangement best;
  double least = HUGE_VAL;
  for (const double share : shares_of_room) {
    const double loss = (1 - share) * leader_worth_all;
    if (loss + near_enough >= least) break;
    Arrangement next = full;
    next.geometry.zoom(share);
    next.geometry.bounds = Box::bounding(next.geometry.centres).grown(shape_rim);
    const double cost = loss + place_pins(brief, bare.sizes, {room.x + 0.1, brief.room.tallest + 0.1}, next);
    if (cost >= least) continue;
    least = cost;
    best = std::move(next);
  }
  for (StateSize& state : bare.sizes.states) state.outline = {};
  route_between_points(bare.sizes, sketch, {}, best.geometry);
  best.lines = std::move(bare.lines);
  return best;
}

}  // namespace

std::optional<Arrangement> as_shape(const Brief& brief) {
  Bare bare(brief);
  std::optional<std::vector<Point>>& found = brief.groundwork.shape;
  if (!found || found->empty()) found = least_stress(bare.sizes);
  Sketch sketch{*found};
  turn(brief, sketch.points);
  if (brief.scene.states.size() < least_states || brief.must_label()) {
    Sketch parted = sketch;
    part_points(parted.points, least_between_labels);
    std::optional<Arrangement> labelled = at_points(brief, parted, most_zoom_when_asked);
    if (brief.must_label() || labelled->labels.all) return labelled;
  }
  return as_dots(brief, std::move(bare), sketch);
}

std::optional<Arrangement> as_shape_if_any(const Brief& brief) {
  if (brief.scene.states.size() < least_states) return {};
  Bare bare(brief);
  std::optional<std::vector<Point>>& found = brief.groundwork.shape;
  if (!found) found = shape_if_any(bare.sizes).value_or(std::vector<Point>());
  Sketch sketch{*found};
  if (sketch.points.empty() || turn(brief, sketch.points) < least_breadth) return {};
  return as_dots(brief, std::move(bare), sketch);
}

}  // namespace decant
