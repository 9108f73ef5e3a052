#include <numbers>
#include <set>

#include "layout/lattice/walls.hpp"
#include "layout/layouts.hpp"

namespace decant {
namespace {

constexpr double title_room = 26;
constexpr Font number_font{10, true};

std::string number_at(const Lattice& lattice, double steps) {
  return Decimal::from_units(lattice.step.units() * static_cast<std::uint64_t>(steps)).to_string();
}

/// A lattice at one size, with room round it for what runs outside its walls.
class SizedLattice {
 public:
  SizedLattice(const Lattice& lattice, const Labels& labels, const Room& room, double height)
      : lattice_(lattice),
        labels_(labels),
        flattens_(room.width > 2 * room.tallest),
        span_(Box::bounding(lattice.outline).size()) {
    // The page's extent only grows with the pitch, so halving finds the largest that fits.
    double low = 0;
    double high = std::max(110.0, 190 / std::max({span_.x, span_.y, 1.0}));
    const double finest = high / std::max({span_.x, span_.y, 1.0});
    for (int round = 0; round < 80 && high - low > finest / 200; ++round) {
      set_pitch((low + high) / 2, height);
      const Point size = bounds().size();
      (size.x <= room.width && size.y <= height ? low : high) = pitch;
    }
    set_pitch(std::max(low, high / 2), height);
    const Box box = bounds();
    grid.origin = Point{room.left + (room.width - box.size().x) / 2, room.top} - box.low;
    bottom = room.top + box.size().y;
  }

  /// How far from a wall its arcs, or its rails and numbers, reach.
  double reach(const Wall& wall) const {
    if (labels_.any()) {
      const double beside =
          std::abs(wall.outward.x) * labels_.box.half.x + std::abs(wall.outward.y) * labels_.box.half.y;
      return wall.steps() == 1 ? beside + 6 : arc_height(wall, wall.steps(), labels_) + 4;
    }
    const double numbers = number_font.width(number_at(lattice_, std::max(wall.from.y, wall.to.y))) +
                           (lattice_.step.units() % Decimal::one != 0 ? 6 : 0);
    return rail_reach + 10 + std::abs(wall.outward.x) * numbers + std::abs(wall.outward.y) * 11;
  }

  Grid grid;
  std::vector<Wall> walls;
  double pitch = 0;
  double bottom = 0;

 private:
  // A lopsided lattice is stretched, so that it is more than a sliver.
  void set_pitch(double value, double height) {
    pitch = value;
    const double rise =
        std::max(pitch * (lattice_.triangular ? std::numbers::sqrt3 / 2 : 1) * (flattens_ ? 0.55 : 1),
                 std::min(std::min(170.0, height / 3) / std::max(span_.y, 1.0), 110.0));
    grid = {{}, {pitch, 0}, {lattice_.triangular ? pitch / 2 : 0, -rise}};
    walls = walls_of(lattice_, grid);
  }

  Box bounds() const {
    std::vector<Point> points;
    const Point corner = labels_.any() ? labels_.box.half + Point{6, 6}
                                       : Point{number_font.width(number_at(lattice_, span_.x)) / 2 + 4, 10};
    for (const Point point : lattice_.outline)
      points.insert(points.end(), {grid(point) - corner, grid(point) + corner});
    for (const Wall& wall : walls)
      for (const double share : {0.0, 0.25, 0.75, 1.0}) {
        const double rounding = labels_.any() && (share == 0 || share == 1) && lattice_.triangular ? 0.45 : 1;
        points.push_back(mix(grid(wall.from), grid(wall.to), share) +
                         wall.outward * (reach(wall) * rounding));
      }
    Box box = Box::bounding(points);
    box.low.x -= lattice_.triangular ? 6 : title_room;
    box.high.y += title_room + (labels_.any() ? 16 : 0);
    return box;
  }

  const Lattice& lattice_;
  const Labels& labels_;
  bool flattens_;  // to use the width of a low page, such as a slide
  Point span_;
};

void add_numbers(const Scene& scene, const Lattice& lattice, const SizedLattice& frame, Shapes& shapes) {
  std::vector<Box> taken;
  for (const Wall& wall : frame.walls) {
    const bool level = wall.from.y == wall.to.y;
    const auto value_at = [&](double place) {
      const Point point = mix(wall.from, wall.to, place / wall.steps());
      return std::round(level ? point.x : point.y);
    };
    const double pitch = level ? frame.pitch : -frame.grid.along_y.y;
    const double widest = number_font.width(number_at(lattice, value_at(wall.steps()))) +
                          (lattice.step.units() % Decimal::one != 0 ? 8 : 0);
    const auto every = static_cast<double>(round_step((level ? widest + 5 : 13.5) / pitch));
    std::set<double> landed;
    for (const SceneState& state : scene.states)
      if (const auto place = state.roles.solution && (every == 1 || state.roles.goal)
                                 ? wall.place_of(state.position)
                                 : std::nullopt)
        landed.insert(*place);

    const auto add = [&](double place) {
      const std::string text = number_at(lattice, value_at(place));
      const Point half{number_font.width(text) / 2 + 1, 6.3};
      const double out =
          rail_reach + 8 + std::abs(wall.outward.x) * half.x + std::abs(wall.outward.y) * half.y;
      const Point on_wall = frame.grid(mix(wall.from, wall.to, place / wall.steps()));
      const Point at = on_wall + (level ? wall.outward * out : Point{out / wall.outward.x, 0});
      const Box box = Box::around(at, half);
      if (std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); })) return;
      taken.push_back(box);
      const bool bold = landed.contains(place);
      shapes.push_back({Text{at, text}, letters(bold ? Ink::text : Ink::muted, {10, bold})});
    };
    for (const double place : landed) add(place);
    add(wall.steps());
    add(0);
    const double first = std::fmod(value_at(0), every);
    const double shift = value_at(1) > value_at(0) ? every - first : first;
    for (int tick = 0; shift + tick * every < wall.steps(); ++tick) add(shift + tick * every);
  }
}

void add_titles(const Lattice& lattice, const SizedLattice& frame, const Room& room, Shapes& shapes) {
  const Look look = letters(Ink::muted, {11});
  const auto fits = [&](const std::string& title, Point at, Point along) {
    const Point half = along * (look.font().width(title) / 2 + 8);
    const Box box = Box::bounding(std::array{at - half, at + half}).grown(8);
    return box.low.x >= 0 && box.high.x <= room.left * 2 + room.width && box.low.y >= room.top - 8 &&
           box.high.y <= frame.bottom + 8;
  };
  const auto add = [&](const std::string& title, Point at, Point along) {
    if (!title.empty() && fits(title, at, along))
      shapes.push_back(
          {Text{at, title + " \u2192", std::atan2(along.y, along.x) * 180 / std::numbers::pi}, look});
  };
  for (const Wall& wall : frame.walls) {
    const Point middle = frame.grid(mix(wall.from, wall.to, 0.5));
    if (wall.from.y == wall.to.y && wall.outward.y > 0)
      add(lattice.x_title, {middle.x, frame.bottom - 8}, {1, 0});
    if (wall.from.x == wall.to.x && wall.outward.x < 0)
      add(lattice.y_title, middle + wall.outward * (frame.reach(wall) + 16), unit(frame.grid.along_y));
  }
}

SizedLattice choose_labels(const Scene& scene, const Room& room, const Lattice& lattice, Labels& labels) {
  for (const LabelStyle& style : {LabelStyle{.widest_circle = 27}, {.compact = true}}) {
    const auto tried = label_states(scene, style, room.area());
    if (!tried) continue;
    labels = *tried;
    for (const double height : {room.height, room.tallest}) {
      SizedLattice frame(lattice, labels, room, height);
      if (-frame.grid.along_y.y >= std::max(34.0, 2 * labels.box.half.y + 7) &&
          frame.pitch >= std::max(40.0, 2 * labels.box.half.x + (style.compact ? 6 : 14)))
        return frame;
    }
  }
  labels = {};
  return {lattice, labels, room, std::min(room.height * 1.1, room.tallest)};
}

}  // namespace

Placement place_on_lattice(const Scene& scene, const Room& room, const Lattice& lattice) {
  Placement placement;
  const SizedLattice frame = choose_labels(scene, room, lattice, placement.labels);
  const Grid& grid = frame.grid;
  placement.bottom = frame.bottom;
  placement.spacing = std::max(frame.pitch, 0.01);
  placement.slopes_tell_kinds = true;
  for (const SceneState& state : scene.states) placement.centres.push_back(grid(state.position));

  Path panel(grid(lattice.outline.back()));
  for (const Point corner : lattice.outline) panel.line_to(grid(corner));
  placement.backdrop.push_back({std::move(panel), paint(Ink::panel)});
  route_on_lattice(scene, frame.walls, grid, placement);
  add_titles(lattice, frame, room, placement.backdrop);
  const std::array directions{grid.along_x, grid.along_y, grid.along_y - grid.along_x};
  for (std::size_t i = 0; i < lattice.slopes.size() && !scene.kinds.empty(); ++i)
    placement.slopes.emplace_back(unit(directions[i]), lattice.slopes[i]);

  const bool along_walls = std::ranges::any_of(scene.links, [&](const Link& link) {
    return std::ranges::any_of(frame.walls, [&](const Wall& wall) {
      return wall.steps() > 1 && link.from != link.to && wall.place_of(scene.states[link.from].position) &&
             wall.place_of(scene.states[link.to].position);
    });
  });
  if (placement.labels.any()) {
    if (along_walls) placement.note = "Moves along a wall are the arcs outside it, and end in a corner.";
    return placement;
  }
  add_numbers(scene, lattice, frame, placement.backdrop);
  placement.key = "Read a state off the axes.";
  if (along_walls) placement.note = "Moves along a wall share a rail that ends in a corner.";
  placement.labels.size_dots(frame.pitch * 0.7, frame.pitch);
  placement.line_width = frame.pitch < 5 ? 0.4 : 0.8;
  placement.line_opacity =
      std::round(100 * std::clamp(frame.pitch / 24, 0.08, frame.pitch > 28 ? 0.6 : 0.42)) / 100;
  const bool crowded = scene.steps.size() > 14;
  placement.step_width =
      std::round(10 * (crowded ? std::clamp(0.4 + frame.pitch * 0.09, 0.4, 2.4) : 2.8)) / 10;
  if (!crowded) placement.labels.solution_dot = std::max(placement.labels.solution_dot, 4.0);
  placement.badges_at_tails = crowded;
  placement.bands_ties = frame.pitch > 14;
  placement.arrowheads = frame.pitch > 10;
  return placement;
}

}  // namespace decant
