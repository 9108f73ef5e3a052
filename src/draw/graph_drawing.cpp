#include "draw/graph_drawing.hpp"

#include "draw/badges.hpp"
#include "draw/lettering.hpp"
#include "draw/marks.hpp"
#include "draw/pins.hpp"
#include "draw/state_drawing.hpp"
#include "draw/tint_order.hpp"

namespace decant {
namespace {

/// Past this many, lines are texture, which no badge or arrowhead could avoid.
constexpr std::size_t most_lines_avoided = 1500;
constexpr std::size_t most_steps_avoided = 5000;
constexpr double least_state_avoided = 2.2;
constexpr double halo_width = 3;
constexpr double step_gap = 1.5;  // between an arrow's tip and its state

class GraphPainter {
 public:
  GraphPainter(const Brief& brief, const Arrangement& arrangement, const Pens& pens, const Box& page,
               Shapes& shapes)
      : brief_(brief),
        scene_(brief.scene),
        type_(brief.style.type),
        arrangement_(arrangement),
        lines_(arrangement.lines),
        geometry_(arrangement.geometry),
        pens_(pens),
        tagging_{scene_, arrangement, pens, type_, brief.may_name()},
        shapes_(shapes) {
    if (!geometry_.lines_apart) clutter_.emplace(page);
    line_order_ = in_tint_order(lines_.all.size(), [&](std::uint32_t line) {
      return pens_.kinds == Pens::tinted ? tint_of(lines_.all[line]) : tint::none;
    });
  }

  MarksUsed paint_all() {
    shapes_.reserve(shapes_.size() + 2 * lines_.all.size() + 2 * scene_.states.size() +
                    6 * scene_.lead().steps.size());
    for (const SceneTrace& trace : scene_.traces) {
      Traced& traced = traced_.emplace_back(Traced{&trace, {}, {}});
      traced.arrows.reserve(trace.steps.size());
      for (const SceneTrace::Step& step : trace.steps)
        traced.arrows.push_back(arrow_of(lines_.line_of(step.arc)));
    }
    if (clutter_) {
      survey();
      for (Traced& traced : traced_)
        if (arrangement_.labels.has_beads)
          traced.tags = tag_steps(tagging_, *traced.trace, traced.arrows, *clutter_);
    }
    draw_lines([&](const Line&, const Route& route) { return route.manner == Route::faint; });
    draw_lines(
        [&](const Line& line, const Route& route) { return route.manner != Route::faint && !line.tie; });
    draw_lines(
        [&](const Line& line, const Route& route) { return route.manner != Route::faint && line.tie; });
    // Among many dots a trace runs over the states that it does not visit.
    const bool are_under = arrangement_.is_shape;
    if (are_under) draw_states(brief_, arrangement_, pens_, Prominence::plain, Prominence::goal, shapes_);
    draw_traces();
    draw_states(brief_, arrangement_, pens_, are_under ? Prominence::traced : Prominence::plain,
                Prominence::end, shapes_);
    draw_badges();
    return used_;
  }

 private:
  struct Traced {
    const SceneTrace* trace;
    std::vector<Path> arrows;  // the visible part of each step
    std::vector<Tag> tags;
  };

  Path visible_part(std::uint32_t index, double gap) const {
    const Line& line = lines_.all[index];
    return between(geometry_.routes[index].path, arrangement_.extent(scene_, line.from),
                   arrangement_.extent(scene_, line.to).grown(gap));
  }

  Path arrow_of(std::uint32_t line) const {
    const bool are_specks = arrangement_.labels.solution_dot < 1.5 && !arrangement_.labels.any();
    return are_specks ? geometry_.routes[line].path : visible_part(line, step_gap);
  }

  void survey() {
    for (const Pin& pin : arrangement_.pins) clutter_->block(pin.box.shifted(geometry_.centres[pin.state]));
    for (const Shape& shape : shapes_)
      if (std::holds_alternative<Text>(shape.form)) clutter_->block(bounds_of(shape));
    for (std::size_t state = 0; state < scene_.states.size(); ++state) {
      const Outline outline = arrangement_.extent(scene_, state);
      if (outline.half.x < least_state_avoided) continue;
      // Two boxes leave a round state's corners free.
      const double cut = outline.corner * 0.3;
      clutter_->block(Box::around(geometry_.centres[state], outline.half - Point{cut, 0}));
      clutter_->block(Box::around(geometry_.centres[state], outline.half - Point{0, cut}));
    }
    for (const auto& [trace, arrows, tags] : traced_)
      for (std::size_t i = 0; i < arrows.size() && arrows.size() < most_steps_avoided; ++i)
        clutter_->add_step(Ruler(arrows[i]), trace->steps[i].number);
    for (std::size_t i = 0;
         i < lines_.all.size() && lines_.all.size() < most_lines_avoided && arrangement_.labels.any(); ++i)
      if (lines_.all[i].traces == 0 && geometry_.routes[i].manner == Route::plain)
        clutter_->add_line(Ruler(geometry_.routes[i].path));
  }

  // A line belongs to its first link. The others have only their names.
  void draw_names(const Line& line) {
    for (std::uint32_t link = line.first; geometry_.lines_apart && link < line.first + line.count; ++link)
      draw_name(shapes_, scene_, arrangement_, link, pens_.colours_kinds());
  }

  template <class Test>
  void draw_lines(Test is_due) {
    for (const std::uint32_t i : line_order_) {
      const Line& line = lines_.all[i];
      if (line.traces != 0 || line.listed || line.is_hidden || !is_due(line, geometry_.routes[i])) continue;
      draw_line(i, {Owner::link, line.first});
      draw_names(line);
    }
  }

  // A line into a trap is part of it, and one between two classes belongs to neither.
  Tint tint_of(const Line& line) const {
    const auto [least, most] = std::minmax(scene_.states[line.from].tint, scene_.states[line.to].tint);
    return least == most || most < tint::scale_steps ? most : tint::blank;
  }

  Look look_of(std::uint8_t kind) {
    used_.kinds.set(kind);
    return pens_.line(kind);
  }

  void draw_line(std::uint32_t index, Owner owner) {
    const Line& line = lines_.all[index];
    const Route& route = geometry_.routes[index];
    used_.faint |= route.manner == Route::faint;
    if (route.manner == Route::faint) return shapes_.push_back({route.path, pens_.faint, owner});
    const bool has_kind = pens_.colours_kinds();
    const std::uint8_t kind = has_kind ? kind_of(scene_, lines_, line, false) : plain_kind;
    const std::uint8_t back = has_kind && line.both_ways ? kind_of(scene_, lines_, line, true) : kind;
    // Among many, a tie keeps the style of its kind, and a band lies under it.
    const bool is_tie = line.tie && pens_.bands_ties;
    Look look = is_tie && geometry_.lines_apart ? pens_.tie_line()
                : pens_.kinds == Pens::tinted   ? pens_.tinted_line(tint_of(line))
                                                : look_of(kind);
    if (route.manner == Route::feeder) {
      used_.kinds.set(back);  // on the rail
      look.dash = Dash::solid;
      return shapes_.push_back({route.path.slice(0, 1), look, owner});
    }
    const Path path = geometry_.lines_apart ? visible_part(index, 0.5) : route.path;
    if (is_tie && !geometry_.lines_apart) shapes_.push_back({path, pens_.tie_band(), owner});
    used_.ties |= is_tie;
    used_.both_ways |= line.both_ways;
    used_.loops |= line.from == line.to;
    if (pens_.heads == Pens::at_ends) {
      used_.hides_back_kinds |= back != kind;
      const bool has_heads = !lines_.are_undirected || line.from == line.to;
      return draw_arrow(shapes_, path, look, has_heads && line.both_ways, has_heads, owner);
    }
    if (back != kind && pens_.two_tone) return draw_two_tone(path, kind, back, owner);
    used_.hides_back_kinds |= back != kind;
    shapes_.push_back({path, look, owner});
    if (!line.both_ways && line.from != line.to) draw_midway_head(index, look.stroke, owner);
  }

  void draw_two_tone(const Path& path, std::uint8_t kind, std::uint8_t back, Owner owner) {
    const double middle = path.curves() == 1 ? 0.5 : [&] {
      const Ruler ruler(path);
      return ruler.place(ruler.length() / 2);
    }();
    shapes_.push_back({path.slice(0, middle), look_of(back), owner});
    shapes_.push_back({path.slice(middle, path.end()), look_of(kind), owner});
    if (!used_.two_tone) used_.two_tone = std::minmax(kind, back);
  }

  // At the clearest point of the line's first part, so that heads never pile up at a state.
  void draw_midway_head(std::uint32_t index, Ink ink, Owner owner) {
    constexpr int ideal_percent = 42;
    constexpr double percent_cost = 0.06;
    constexpr int step_cost = 4;
    used_.headless_one_way |= pens_.heads == Pens::no_heads;
    if (pens_.heads == Pens::no_heads) return;
    const Path path = visible_part(index, 0);
    const Ruler ruler(path);
    const double size = pens_.line_width < 1 ? 5.5 : 7;
    double best = ruler.place(ruler.length() / 2);
    double least = HUGE_VAL;
    for (const int percent : {ideal_percent, 50, 35, 58, 28, 66, 20, 80, 90}) {
      const double place = ruler.place(ruler.length() * percent / 100);
      const Clutter::Reading reading = clutter_->read(Box::around(path.at(place), {3, 3}));
      const double cost =
          reading.lines + step_cost * reading.steps + std::abs(percent - ideal_percent) * percent_cost;
      if (reading.blocked || cost >= least) continue;
      least = cost;
      best = place;
    }
    const Point direction = path.direction(best);
    clutter_->block(Box::around(path.at(best), {1.5, 1.5}));
    shapes_.push_back(
        {Arrowhead{path.at(best) + direction * (size / 2), direction, size}, paint(ink), owner});
    used_.one_way = true;
  }

  void draw_halos() {
    for (const Traced& traced : traced_) {
      std::vector<Path> runs;
      for (const Path& arrow : traced.arrows) {
        if (runs.empty() || length(runs.back().back() - arrow.points().front()) > 0)
          runs.emplace_back(arrow.points().front());
        runs.back().line_to(arrow.back());
      }
      const double width = pens_.step_width + (traced.trace->is_users ? 2 : 1) * halo_width;
      for (Path& run : runs) shapes_.push_back({std::move(run), pen(Ink::page, width)});
    }
  }

  // Bars tell something only where the ways back cannot be seen, and some steps have one and others none.
  void draw_traces() {
    const std::vector<SceneTrace::Step>& steps = scene_.lead().steps;
    used_.bars = !geometry_.lines_apart && !arrangement_.is_shape && !scene_.lead().is_users &&
                 pens_.step_width >= 2 && std::ranges::any_of(steps, &SceneTrace::Step::final) &&
                 !std::ranges::all_of(steps, &SceneTrace::Step::final);
    const bool are_joined = !arrangement_.labels.has_beads;
    if (are_joined) draw_halos();
    std::vector<bool> drawn(lines_.all.size());
    for (const auto& [trace, arrows, tags] : traced_)
      for (std::size_t i = 0; i < arrows.size(); ++i) {
        const std::uint32_t index = lines_.line_of(trace->steps[i].arc);
        if (drawn[index]) continue;
        drawn[index] = true;
        const Line& line = lines_.all[index];
        const Owner owner{Owner::link, line.first};
        draw_step(shapes_, arrows[i], pens_.step_width, line.traces,
                  are_joined                                                ? StepEnds::joined
                  : used_.bars && !trace->is_users && trace->steps[i].final ? StepEnds::barred
                                                                            : StepEnds::headed,
                  owner);
        if (const auto tag = std::ranges::lower_bound(tags, i, {}, &Tag::step);
            tag != tags.end() && tag->step == i)
          draw_tag_name(shapes_, tagging_, *tag, owner);
        draw_names(line);
      }
  }

  void draw_tags() {
    used_.all_steps_named = true;
    for (const auto& [trace, arrows, tags] : traced_) {
      used_.all_numbered &= tags.size() == arrows.size();
      for (const Tag& tag : tags) {
        const SceneTrace::Step& step = trace->steps[tag.step];
        draw_badge(shapes_, type_, tag.badge, std::to_string(step.number), trace->badge(step.number));
        used_.all_steps_named &= !tag.name.empty() || written_name(scene_, step.arc).empty();
      }
    }
    used_.all_steps_named &= used_.all_numbered;
  }

  void draw_pins() {
    draw_step_pins(shapes_, scene_, arrangement_, type_);
    const auto numbers =
        std::ranges::count_if(arrangement_.pins, [](const Pin& pin) { return !pin.landmark; });
    std::size_t steps = 0;
    for (const Traced& traced : traced_) steps += traced.arrows.size();
    used_.all_numbered = static_cast<std::size_t>(numbers) == steps;
    used_.all_steps_named = false;
  }

  void draw_badges() {
    if (!arrangement_.labels.has_beads) return draw_pins();
    if (!geometry_.lines_apart) return draw_tags();
    for (std::size_t line = 0; line < lines_.all.size(); ++line) {
      const std::vector<Numbers>& badges = arrangement_.names[line].badges;
      used_.all_numbered &= badges.empty() || geometry_.names[line];
      if (!geometry_.names[line]) continue;
      Point at = geometry_.names[line]->anchor - Point{badges_half(type_, badges).x, 0};
      for (const Numbers& numbers : badges) {
        const double half = badge_half(type_, numbers.text).x;
        draw_badge(shapes_, type_, at + Point{half, 0}, numbers.text, numbers.badge);
        at.x += 2 * half + badge_gap;
      }
    }
    used_.all_steps_named = arrangement_.is_named || (arrangement_.has_only_costs() && used_.all_numbered);
  }

  const Brief& brief_;
  const Scene& scene_;
  const Typography& type_;
  const Arrangement& arrangement_;
  const Lines& lines_;
  const Geometry& geometry_;
  const Pens& pens_;
  Tagging tagging_;
  Shapes& shapes_;
  std::optional<Clutter> clutter_;  // where the layout kept no room for badges and heads
  std::vector<std::uint32_t> line_order_;
  std::vector<Traced> traced_;
  MarksUsed used_;
};

}  // namespace

std::uint8_t kind_of(const Scene& scene, const Lines& lines, const Line& line, bool backward) {
  std::optional<std::uint8_t> kind;
  for (const Link& link : lines.links_of(line))
    for (const std::uint32_t arc : {link.arc, link.back}) {
      if (arc == no_arc || (scene.arcs[arc].from != line.from) != backward) continue;
      const std::uint8_t own = scene.kinds.of_move[scene.arcs[arc].move];
      kind = kind.value_or(own) == own ? own : plain_kind;
    }
  return kind.value_or(plain_kind);
}

MarksUsed draw_graph(const Brief& brief, const Arrangement& arrangement, const Pens& pens, const Box& page,
                     Shapes& shapes) {
  return GraphPainter(brief, arrangement, pens, page, shapes).paint_all();
}

}  // namespace decant
