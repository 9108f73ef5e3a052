#include "draw/lattice_backdrop.hpp"

#include <array>
#include <numbers>
#include <set>

#include "draw/graph_drawing.hpp"

namespace decant {
namespace {

constexpr double rail_for_each_head = 90;
constexpr double least_headed_rail = 24;

std::string number_at(const Lattice& lattice, double steps) {
  return Decimal::from_units(lattice.step.units() * static_cast<std::uint64_t>(steps)).to_string();
}

void add_rails(const Scene& scene, const Arrangement& arrangement, Shapes& shapes) {
  for (const auto& [path, line, backward] : arrangement.geometry.lattice->rails) {
    const KindStyle& style =
        kind_styles[kind_of(scene, arrangement.lines, arrangement.lines.all[line], backward)];
    shapes.push_back({path.slice(1, 3), pen(style.ink, 1.3, style.dash)});
    const double span = length(path.back() - path.points().front());
    const int heads = std::clamp(static_cast<int>(span / rail_for_each_head), 1, 3);
    for (int head = 0; head < heads && span > least_headed_rail; ++head) {
      const double place = 1 + (head + 0.5) / heads;
      const Point direction = path.direction(place);
      shapes.push_back({Arrowhead{path.at(place) + direction * 3.5, direction, 7}, paint(style.ink)});
    }
  }
}

void add_numbers(const Scene& scene, const LatticeGuides& frame, const Font& number_font, Shapes& shapes) {
  const Lattice& lattice = *scene.lattice;
  std::vector<Box> taken;
  for (const Wall& wall : frame.walls) {
    const bool level = wall.from.y == wall.to.y;
    const auto value_at = [&](double place) {
      const Point point = mix(wall.from, wall.to, place / wall.steps());
      return std::round(level ? point.x : point.y);
    };
    const double pitch = level ? frame.grid.along_x.x : -frame.grid.along_y.y;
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
      shapes.push_back({Text{at, text}, letters(bold ? Ink::text : Ink::muted, number_font.in_bold(bold))});
    };
    for (const double place : landed) add(place);
    add(wall.steps());
    add(0);
    const double first = std::fmod(value_at(0), every);
    const double shift = value_at(1) > value_at(0) ? every - first : first;
    for (int tick = 0; shift + tick * every < wall.steps(); ++tick) add(shift + tick * every);
  }
}

void add_titles(const Lattice& lattice, const LatticeGuides& frame, const Font& font, const Box& page,
                Shapes& shapes) {
  const Look look = letters(Ink::muted, font);
  const auto fits = [&](const std::string& title, Point at, Point along) {
    const Point half = along * (look.font().width(title) / 2 + 8);
    const Box box = Box::bounding(std::array{at - half, at + half}).grown(8);
    return Box{{0, page.low.y}, page.high + Point{page.low.x, 0}}.grown(8).contains(box) && box.low.x >= 0;
  };
  const auto add = [&](const std::string& title, Point at, Point along) {
    if (!title.empty() && fits(title, at, along))
      shapes.push_back(
          {Text{at, title + " \u2192", std::atan2(along.y, along.x) * 180 / std::numbers::pi}, look});
  };
  for (const Wall& wall : frame.walls) {
    const Point middle = frame.grid(mix(wall.from, wall.to, 0.5));
    if (wall.from.y == wall.to.y && wall.outward.y > 0)
      add(lattice.x_title, {middle.x, page.high.y - 8}, {1, 0});
    if (wall.from.x == wall.to.x && wall.outward.x < 0)
      add(lattice.y_title, middle + wall.outward * (wall.reach + 16), unit(frame.grid.along_y));
  }
}

}  // namespace

Point number_widths(const Lattice& lattice, const Typography& type) {
  const Point span = Box::bounding(lattice.outline).size();
  const Font font = type.least.in_bold();
  const bool has_fractions = lattice.step.units() % Decimal::one != 0;
  return {font.width(number_at(lattice, span.x)),
          font.width(number_at(lattice, span.y)) + (has_fractions ? 6 : 0)};
}

void draw_lattice_backdrop(const Scene& scene, const Arrangement& arrangement, const Typography& type,
                           const Box& page, Shapes& shapes) {
  const Lattice& lattice = *scene.lattice;
  const LatticeGuides& guides = *arrangement.geometry.lattice;
  Path panel(guides.grid(lattice.outline.back()));
  for (const Point corner : lattice.outline) panel.line_to(guides.grid(corner));
  // Names that sit on their lines hide them with the page's colour.
  if (!arrangement.geometry.lines_apart) shapes.push_back({std::move(panel), paint(Ink::panel)});
  add_rails(scene, arrangement, shapes);
  if (!arrangement.geometry.lines_apart && guides.has_titles)
    add_titles(lattice, guides, type.text, page, shapes);
  if (!arrangement.labels.any()) add_numbers(scene, guides, type.least.in_bold(), shapes);
}

}  // namespace decant
