#include "draw/arrange/places.hpp"

#include <functional>

#include "draw/lattice_backdrop.hpp"
#include "layout/graphviz.hpp"
#include "layout/lattice/lattice.hpp"
#include "layout/name_spots.hpp"

namespace decant {
namespace {

constexpr double zoom_step = 1.15;
constexpr std::size_t most_named_unasked = 150;  // transitions
constexpr std::size_t most_named = 2000;
constexpr std::size_t most_labelled = 3000;
constexpr double label_wrap = 130;
constexpr double narrow_label_wrap = 70;
constexpr double name_wrap = 150;
constexpr double widest_lattice_circle = 27;
constexpr Point usual_pitch{40, 34};  // the least, of a lattice with labels
constexpr Point narrow_pitch{24, 24};
constexpr Point label_gaps{14, 7};  // the least, on a lattice
constexpr double compact_label_gap = 6;
constexpr double low_page = 400;
constexpr double most_graphviz_zoom = 3;
constexpr double graphviz_area_to_ours = 6;  // for as many labels

// Of the height that suits the page.
constexpr double stretch_for_labels = 1.08;
constexpr double stretch_for_lattice_dots = 1.1;
constexpr double stretch_for_dots = 1.2;

constexpr double spacing_share_for_dots = 0.7;
constexpr double least_lattice_bead = 4;
constexpr std::size_t few_steps = 30;
constexpr double least_step_of_few = 12;  // by which their dots are sized

/// Gives a geometry that many times the usual size, or none if the states would not have room.
using Placer = std::function<std::optional<Geometry>(const Measured&, double zoom)>;

struct Growth {
  double most_zoom;
  Point limit;

  /// Those to try, from 1 upward.
  std::vector<double> zooms() const {
    std::vector<double> all;
    for (int step = 0; std::pow(zoom_step, step) <= most_zoom; ++step)
      all.push_back(std::pow(zoom_step, step));
    return all;
  }
};

Growth growth_of(const Brief& brief, double most_zoom) {
  const Room& room = brief.room;
  return brief.must_label() ? Growth{most_zoom, room.utmost()} : Growth{1, {room.width, room.tallest}};
}

bool exceeds(const Geometry& geometry, Point limit) {
  return geometry.bounds.size().x > limit.x + 0.5 || geometry.bounds.size().y > limit.y + 0.5;
}

bool wants_names(const Brief& brief) {
  // Pictures need the room that names would take.
  return brief.may_name() && (brief.labelling != Labelling::pictures || brief.scene.weighted) &&
         brief.scene.arcs.size() <= (brief.labelling == Labelling::all ? most_named : most_named_unasked);
}

Measured measure_named(const Brief& brief, bool lists_loops, const LabelStyle& labels,
                       const NameStyle& names) {
  Lines lines = lines_to_follow(brief, names.only_costs ? Naming::costs : Naming::names);
  if (lists_loops) choose_listed(brief.scene, brief.style.type, !brief.scene.has_positions, lines);
  return measure_in_full(brief, lines, labels, names);
}

/// The least zoom at which every name finds a spot, or at which some do.
std::optional<Arrangement> with_names(const Brief& brief, Measured measured, const Placer& place,
                                      const Growth& growth, bool some_will_do = false) {
  for (const double zoom : growth.zooms()) {
    std::optional<Geometry> geometry = place(measured, zoom);
    if (!geometry) continue;
    if (exceeds(*geometry, growth.limit)) break;
    if (!place_names(measured.sizes, brief.style.spacing, growth.limit, some_will_do, *geometry) &&
        !some_will_do)
      continue;
    geometry->bounds = visible_bounds(measured.sizes, *geometry);
    geometry->lines_apart = true;
    measured.arrangement.geometry = std::move(*geometry);
    return std::move(measured.arrangement);
  }
  return {};
}

/// Names if they fit; or else costs, where they decide the answer.
std::optional<Arrangement> named(const Brief& brief, const LabelStyle& labels, const Placer& place,
                                 const Growth& growth) {
  if (!wants_names(brief)) return {};
  const bool lists_loops = !brief.scene.lattice;
  const bool shows_costs = brief.scene.weighted && !brief.must_label();
  // The legend can say once a name that every move has.
  if (!shows_costs || !brief.scene.kinds.has_one_name) {
    const Room& room = brief.room;
    const bool may_widen = !brief.must_label() && !brief.scene.lattice && is_small(brief.scene);
    const Growth wider{room.widest / room.width, {room.widest, room.utmost().y}};
    auto all = with_names(brief, measure_named(brief, lists_loops, labels, {name_wrap}), place,
                          may_widen ? wider : growth);
    if (all || !shows_costs) return all;
  }
  return with_names(brief, measure_named(brief, false, labels, {name_wrap, true}), place, growth,
                    !brief.scene.lattice);
}

/// Lines with no names, and each set of labels in turn.
class Unnamed {
 public:
  explicit Unnamed(const Brief& brief) : brief_(brief) {
    measured.arrangement.lines = gather_lines(brief.scene, Sharing::always);
    measured.sizes.lines = measure_lines(brief.scene, measured.arrangement.lines, {}, brief.style.type);
  }

  bool label(const LabelStyle& style, double area) {
    if (brief_.labelling == Labelling::none || brief_.scene.states.size() > most_labelled ||
        (style.only_chief && brief_.must_label()))
      return false;
    std::optional<Labels> labels = label_states(brief_.scene, brief_.style.type, brief_.as_asked(style),
                                                brief_.must_label() ? HUGE_VAL : area);
    if (labels) set(std::move(*labels));
    return labels.has_value();
  }
  void set(Labels labels) {
    measured.sizes.states = measure_states(brief_.scene, labels);
    measured.arrangement.labels = std::move(labels);
  }
  Arrangement with(Geometry geometry) {
    measured.arrangement.geometry = std::move(geometry);
    return std::move(measured.arrangement);
  }

  Measured measured;

 private:
  const Brief& brief_;
};

std::vector<Point> positions_of(const Scene& scene) {
  std::vector<Point> positions;
  positions.reserve(scene.states.size());
  for (const SceneState& state : scene.states) positions.push_back(state.position);
  return positions;
}

std::optional<Arrangement> on_lattice(const Brief& brief, double most_zoom) {
  const Lattice& lattice = *brief.scene.lattice;
  const Room& room = brief.room;
  const std::vector<Point> positions = positions_of(brief.scene);
  const auto in_room = [&](const Measured& measured, Point size) -> std::optional<Geometry> {
    const Labels& labels = measured.arrangement.labels;
    const Outline largest = labels.largest();
    Geometry geometry = size_lattice(
        lattice, {size, room.width > 2 * room.tallest, largest, number_widths(lattice, brief.style.type),
                  !brief.scene.is_wordless && !(room.is_narrow() && labels.any()),
                  room.is_narrow() || (room.is_height_given && room.tallest < low_page)});
    const Grid& grid = geometry.lattice->grid;
    const Point least_pitch{
        std::max(room.is_narrow() ? narrow_pitch.x : usual_pitch.x,
                 2 * largest.half.x + (labels.compact ? compact_label_gap : label_gaps.x)),
        std::max(room.is_narrow() || room.is_height_given ? narrow_pitch.y : usual_pitch.y,
                 2 * largest.half.y + label_gaps.y)};
    if (labels.any() && (grid.along_x.x < least_pitch.x || -grid.along_y.y < least_pitch.y)) return {};
    for (const Point position : positions) geometry.centres.push_back(grid(position));
    route_on_lattice(measured.sizes, positions, largest, geometry);
    return geometry;
  };
  // Arcs must part for their names, so the whole grows, and not only the grid.
  const auto zoomed = [&](const Measured& measured, double zoom) {
    std::optional<Geometry> geometry = in_room(measured, {room.width, room.height});
    if (geometry) geometry->zoom(zoom);
    return geometry ? geometry : in_room(measured, Point{room.width, room.tallest} * zoom);
  };
  const LabelStyle circles{.widest_circle = widest_lattice_circle};
  const Growth growth = growth_of(brief, most_zoom);
  // Slopes tell a lattice's moves, so names go on it only when asked for, or for their costs.
  if (brief.labelling == Labelling::all || brief.scene.weighted)
    if (auto all = named(brief, circles, zoomed, growth); all || brief.labelling == Labelling::all)
      return all;

  Unnamed unnamed(brief);
  for (const double zoom : growth.zooms())
    for (const LabelStyle& style : {circles, {.compact = true}})
      for (const double height : {room.height, room.tallest}) {
        const Point size{std::min(room.width * zoom, growth.limit.x),
                         std::min(height * zoom, growth.limit.y)};
        if (!unnamed.label(style, room.area())) break;
        if (auto geometry = in_room(unnamed.measured, size)) return unnamed.with(std::move(*geometry));
      }
  if (brief.must_label()) return {};

  unnamed.set({});
  Arrangement dots = unnamed.with(*in_room(unnamed.measured, room.stretched(stretch_for_lattice_dots)));
  dots.labels.size_dots(brief.scene, dots.geometry.spacing * spacing_share_for_dots, dots.geometry.spacing);
  if (!is_crowded(brief.scene))
    dots.labels.solution_dot = std::max(dots.labels.solution_dot, least_lattice_bead);
  return dots;
}

std::optional<Geometry> at_scale(const Sizes& sizes, const Sketch& sketch, Point scale,
                                 Point limit = {HUGE_VAL, HUGE_VAL}) {
  Geometry geometry = place_at_points(sizes, sketch, scale);
  if (exceeds(geometry, limit) || !states_have_room(sizes, sketch, geometry)) return {};
  route_between_points(sizes, sketch, scale, geometry);
  return geometry;
}

/// Labels as many states as have room, and names only the steps.
std::optional<Arrangement> unnamed_at_points(const Brief& brief, Unnamed& unnamed, const Sketch& sketch,
                                             double most_zoom) {
  const Room& room = brief.room;
  const Sizes& sizes = unnamed.measured.sizes;
  const Growth growth = growth_of(brief, most_zoom);
  for (const double zoom : growth.zooms())
    for (const LabelStyle& style : {LabelStyle{.wrap = label_wrap},
                                    {.compact = true, .wrap = label_wrap},
                                    {.compact = true, .wrap = narrow_label_wrap},
                                    {.compact = true, .only_chief = true, .wrap = label_wrap}}) {
      if (!unnamed.label(style, room.area())) continue;
      for (const double height : {room.stretched(stretch_for_labels).y, room.tallest})
        if (auto geometry = at_scale(sizes, sketch, filling_scale(sizes, sketch, {room.width, height}) * zoom,
                                     growth.limit))
          return unnamed.with(std::move(*geometry));
    }
  if (brief.must_label()) return {};

  unnamed.set({});
  const Point scale = filling_scale(sizes, sketch, room.stretched(stretch_for_dots));
  Geometry geometry = place_at_points(sizes, sketch, scale);
  route_between_points(sizes, sketch, scale, geometry);
  const double usual = usual_length(sizes, geometry.centres);
  Arrangement dots = unnamed.with(std::move(geometry));
  dots.labels.size_dots(
      brief.scene, dots.geometry.spacing * spacing_share_for_dots,
      brief.scene.lead().steps.size() < few_steps ? std::max(usual, least_step_of_few) : usual);
  return dots;
}

}  // namespace

std::optional<Arrangement> by_position(const Brief& brief, double most_zoom) {
  return brief.scene.lattice ? on_lattice(brief, most_zoom)
                             : at_points(brief, {positions_of(brief.scene)}, most_zoom);
}

std::optional<Arrangement> at_points(const Brief& brief, Sketch sketch, double most_zoom) {
  Unnamed unnamed(brief);
  sketch.is_tight = brief.room.is_narrow();
  part_twins(unnamed.measured.sizes, sketch.points);
  const auto zoomed = [&](const Measured& measured, double zoom) {
    const Point room = brief.room.stretched(stretch_for_labels);
    return at_scale(measured.sizes, sketch, filling_scale(measured.sizes, sketch, room) * zoom);
  };
  if (auto all = named(brief, {.wrap = label_wrap}, zoomed, growth_of(brief, most_zoom));
      all || brief.labelling == Labelling::all)
    return all;
  return unnamed_at_points(brief, unnamed, sketch, most_zoom);
}

std::optional<Arrangement> by_graphviz(const Brief& brief, std::string_view engine) {
  const Room& room = brief.room;
  const auto sketch_of = [&](const Sizes& sizes) {
    return sketch_by_graphviz(sizes, brief.style.spacing, engine, brief.direction == Direction::right,
                              brief.timeout);
  };
  if (wants_names(brief) && (brief.must_label() || is_small(brief.scene))) {
    Measured measured = measure_named(brief, true, {.wrap = 2 * label_wrap}, {name_wrap});
    const Sketch sketch = sketch_of(measured.sizes);
    const auto zoomed = [&](const Measured& own, double zoom) {
      return at_scale(own.sizes, sketch, {zoom, zoom});
    };
    const Growth growth = brief.must_label() ? Growth{most_zoom_when_asked, room.utmost()}
                                             : Growth{most_graphviz_zoom, {room.widest, room.utmost().y}};
    if (auto all = with_names(brief, std::move(measured), zoomed, growth)) return all;
  }
  if (brief.labelling == Labelling::all) return {};
  Unnamed unnamed(brief);
  if (!unnamed.label({.wrap = label_wrap}, room.area() / graphviz_area_to_ours)) unnamed.set({});
  return unnamed_at_points(brief, unnamed, sketch_of(unnamed.measured.sizes), most_zoom_when_asked);
}

}  // namespace decant
