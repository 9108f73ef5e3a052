#include "draw/graph_drawing.hpp"

#include <numbers>

#include "draw/badges.hpp"
#include "draw/marks.hpp"

namespace decant {
namespace {

/// Past this many, lines are texture, which no badge or arrowhead could avoid.
constexpr std::size_t most_lines_avoided = 1500;

Box bounds_of(const Text& text, const Look& look) {
  const double width = look.font().width(text.text);
  const Point along{std::cos(text.angle * std::numbers::pi / 180),
                    std::sin(text.angle * std::numbers::pi / 180)};
  const double shift = look.anchor == Anchor::start ? 0.5 : look.anchor == Anchor::end ? -0.5 : 0;
  const double height = look.font().line_height();
  return Box::around(text.at + along * (width * shift),
                     Point{std::abs(along.x) * width + std::abs(along.y) * height,
                           std::abs(along.y) * width + std::abs(along.x) * height} *
                         0.5);
}

class GraphPainter {
 public:
  GraphPainter(const Scene& scene, const Placement& placement, const Room& room, Shapes& shapes)
      : scene_(scene),
        placement_(placement),
        shapes_(shapes),
        clutter_({{room.left - room.left / 2, room.top - 4},
                  {room.left + room.width + room.left / 2, placement.bottom + 6}}) {}

  MarksUsed paint_all() {
    shapes_.reserve(placement_.backdrop.size() + 2 * scene_.links.size() + 2 * scene_.states.size() +
                    6 * scene_.steps.size());
    shapes_ = placement_.backdrop;
    std::vector<Path> arrows;
    arrows.reserve(scene_.steps.size());
    for (const std::uint32_t step : scene_.steps) arrows.push_back(visible_part(step));
    survey(arrows);
    Shapes badges;
    used_.all_numbered = draw_badges(scene_, placement_, arrows, clutter_, badges);

    draw_links([&](const Link&, const Route& route) { return route.manner == Route::faint; });
    draw_links(
        [&](const Link& link, const Route& route) { return route.manner != Route::faint && !link.tie; });
    draw_links(
        [&](const Link& link, const Route& route) { return route.manner != Route::faint && link.tie; });
    draw_steps(arrows);
    draw_states();
    std::ranges::move(badges, std::back_inserter(shapes_));
    return used_;
  }

 private:
  Path visible_part(std::uint32_t index) const {
    const Link& link = scene_.links[index];
    const Path& route = placement_.routes[index].path;
    if (placement_.labels.solution_dot < 1.5 && !placement_.labels.any()) return route;
    return between(route, placement_.extent(scene_, link.from), placement_.extent(scene_, link.to), 1.5);
  }

  void survey(const std::vector<Path>& arrows) {
    for (const Shape& shape : placement_.backdrop)
      if (const auto* text = std::get_if<Text>(&shape.form)) clutter_.block(bounds_of(*text, shape.look));
    for (std::size_t state = 0; state < scene_.states.size(); ++state) {
      const Outline outline = placement_.extent(scene_, state);
      if (outline.half.x < 2.2) continue;
      // Two boxes leave a round state's corners free.
      const double cut = outline.corner * 0.3;
      clutter_.block(Box::around(placement_.centres[state], outline.half - Point{cut, 0}));
      clutter_.block(Box::around(placement_.centres[state], outline.half - Point{0, cut}));
    }
    for (std::size_t i = 0; i < arrows.size() && arrows.size() < 5000; ++i)
      clutter_.add_step(Ruler(arrows[i]), scene_.links[scene_.steps[i]].step);
    for (std::size_t i = 0;
         i < scene_.links.size() && scene_.links.size() < most_lines_avoided && placement_.labels.any(); ++i)
      if (const Link& link = scene_.links[i];
          link.step == 0 && link.undoes == no_link && placement_.routes[i].manner == Route::plain)
        clutter_.add_line(Ruler(placement_.routes[i].path));
  }

  template <class Test>
  void draw_links(Test is_due) {
    for (std::uint32_t i = 0; i < scene_.links.size(); ++i)
      if (scene_.links[i].step == 0 && is_due(scene_.links[i], placement_.routes[i])) draw_link(i);
  }

  void draw_link(std::uint32_t index) {
    const Link& link = scene_.links[index];
    const Route& route = placement_.routes[index];
    const Owner owner{Owner::link, index};
    const std::uint8_t style = scene_.styles[link.move];
    Look look = line_look(style, placement_);
    if (route.manner == Route::faint) return shapes_.push_back({route.path, placement_.faint_look, owner});
    if (link.undoes != no_link)
      return shapes_.push_back({route.path, pen(look.stroke, 0.4, Dash::solid, 0.3), owner});
    if (route.manner == Route::feeder) {
      look.dash = Dash::solid;
      return shapes_.push_back({route.path.slice(0, 1), look, owner});
    }
    if (link.tie && placement_.bands_ties) {
      // The band lies under the line, which keeps the style of its kind.
      shapes_.push_back({route.path, tie_look(placement_), owner});
      used_.ties = true;
    }
    used_.both_ways |= link.both();
    if (link.both() && placement_.two_tone && scene_.styles[link.back] != style) {
      const double middle = route.path.curves() == 1 ? 0.5 : [&] {
        const Ruler ruler(route.path);
        return ruler.place(ruler.length() / 2);
      }();
      shapes_.push_back(
          {route.path.slice(0, middle), line_look(scene_.styles[link.back], placement_), owner});
      shapes_.push_back({route.path.slice(middle, route.path.end()), look, owner});
      if (!used_.two_tone) used_.two_tone = std::minmax(style, scene_.styles[link.back]);
      return;
    }
    shapes_.push_back({route.path, look, owner});
    if (!link.both() && link.from != link.to) draw_arrowhead(index, look.stroke);
  }

  // At the clearest point of the line's first part, so that heads never pile up at a state.
  void draw_arrowhead(std::uint32_t index, Ink ink) {
    used_.headless_one_way |= !placement_.arrowheads;
    if (!placement_.arrowheads) return;
    const Link& link = scene_.links[index];
    const Path path = between(placement_.routes[index].path, placement_.extent(scene_, link.from),
                              placement_.extent(scene_, link.to), 0);
    const Ruler ruler(path);
    const double size = placement_.line_width < 1 ? 5.5 : 7;
    double best = ruler.place(ruler.length() / 2);
    double least = HUGE_VAL;
    for (const int percent : {42, 50, 35, 58, 28, 66, 20, 80, 90}) {
      const double place = ruler.place(ruler.length() * percent / 100);
      const Clutter::Reading reading = clutter_.read(Box::around(path.at(place), {3, 3}));
      const double cost = reading.lines + 4 * reading.steps + std::abs(percent - 42) * 0.06;
      if (reading.blocked || cost >= least) continue;
      least = cost;
      best = place;
    }
    const Point direction = path.direction(best);
    clutter_.block(Box::around(path.at(best), {1.5, 1.5}));
    shapes_.push_back({Arrowhead{path.at(best) + direction * (size / 2), direction, size},
                       paint(ink),
                       {Owner::link, index}});
    used_.one_way = true;
  }

  // Bars tell something only where some steps can be undone and others cannot.
  void draw_steps(const std::vector<Path>& arrows) {
    const auto is_final = [&](std::uint32_t step) { return scene_.links[step].final; };
    used_.bars = std::ranges::any_of(scene_.steps, is_final) &&
                 !std::ranges::all_of(scene_.steps, is_final) && placement_.step_width >= 2;
    for (std::size_t i = 0; i < arrows.size(); ++i)
      draw_step(shapes_, arrows[i], placement_.step_width, used_.bars && is_final(scene_.steps[i]),
                {Owner::link, scene_.steps[i]});
  }

  void draw_states() {
    const auto prominence = [](const SceneState& state) {
      return state.roles.start || (state.roles.solution && state.roles.goal) ? 2
             : state.roles.solution || state.focus                           ? 1
                                                                             : 0;
    };
    const std::vector<std::string> no_lines;
    const Labels& labels = placement_.labels;
    for (const int level : {0, 1, 2})
      for (std::uint32_t i = 0; i < scene_.states.size(); ++i)
        if (prominence(scene_.states[i]) == level)
          draw_state(shapes_, placement_.centres[i], scene_.states[i], labels,
                     labels.any() ? labels.lines[i] : no_lines, {Owner::state, i});
  }

  const Scene& scene_;
  const Placement& placement_;
  Shapes& shapes_;
  Clutter clutter_;
  MarksUsed used_;
};

}  // namespace

MarksUsed draw_graph(const Scene& scene, const Placement& placement, const Room& room, Shapes& shapes) {
  return GraphPainter(scene, placement, room, shapes).paint_all();
}

}  // namespace decant
