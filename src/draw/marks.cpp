#include "draw/marks.hpp"

namespace decant {
namespace {

constexpr Font badge_font{10, true};

void draw_outline(Shapes& shapes, Point at, const Outline& outline, const Look& look, Owner owner) {
  if (outline.half.x == outline.half.y && outline.corner == outline.half.x) {
    shapes.push_back({Disc{at, outline.corner}, look, owner});
  } else {
    shapes.push_back({Rect{Box::around(at, outline.half), outline.corner}, look, owner});
  }
}

void draw_cross(Shapes& shapes, Point at, double reach, Owner owner) {
  Path cross = Path::line(at + Point{-reach, -reach}, at + Point{reach, reach});
  cross.line_to(at).line_to(at + Point{reach, -reach}).line_to(at + Point{-reach, reach});
  shapes.push_back({std::move(cross), pen(Ink::muted, std::clamp(reach / 2.2, 0.5, 1.3)), owner});
}

// The place where a path first leaves an outline round its first point.
double place_outside(const Path& path, const Outline& outline) {
  const auto is_inside = [&](double place) {
    return outline.distance(path.at(place) - path.points().front()) < 0;
  };
  double high = 0.125;
  while (high < path.end() && is_inside(high)) high += 0.125;
  double low = high - 0.125;
  for (int round = 0; round < 8; ++round) (is_inside((low + high) / 2) ? low : high) = (low + high) / 2;
  return high;
}

}  // namespace

Look state_look(const StateMarks& marks, const Labels& labels, bool labelled) {
  const double thickness = labelled ? (labels.compact ? 0.8 : 1.0) : std::min(1.0, labels.dot / 2.6);
  const Dash dash = !marks.roles.frontier         ? Dash::solid
                    : labelled && !labels.compact ? Dash::dashed
                                                  : Dash::fine;
  if (marks.roles.start) return paint(Ink::text, marks.roles.frontier ? Ink::grey : Ink::text, 1, dash);
  if (marks.roles.solution)
    return paint(Ink::gold, Ink::text,
                 labelled ? 1.5 * thickness : std::min(1.3, labels.solution_dot * labels.solution_dot / 10),
                 dash);
  if (marks.focus) return paint(Ink::water, Ink::text, 2.2, dash);
  if (marks.tie) return paint(Ink::pale_gold, Ink::amber, 1.8 * thickness, dash);
  if (labelled && marks.trap)
    return paint(Ink::divider, Ink::grey, (marks.dead_end ? 2 : 1.2) * thickness,
                 marks.dead_end ? Dash::solid : Dash::dotted);
  if (labelled)
    return paint(Ink::page, marks.dead_end || marks.roles.frontier ? Ink::muted : Ink::grey, 1.2 * thickness,
                 dash);
  if (marks.dead_end || (labels.dot < 2 && !marks.roles.frontier)) return paint(Ink::muted);
  return paint(Ink::page, Ink::muted, 1.1 * thickness, dash);
}

Look label_look(const StateMarks& marks, double size) {
  const Ink ink = marks.roles.start ? Ink::page : marks.roles.solution ? Ink::on_gold : Ink::text;
  return letters(ink, {size, marks.roles.start || marks.roles.solution || marks.focus});
}

void draw_state(Shapes& shapes, Point at, const StateMarks& marks, const Labels& labels,
                const std::vector<std::string>& lines, Owner owner) {
  const bool labelled = !lines.empty();
  const Outline outline = labels.outline(marks, labelled);
  if (marks.roles.goal) {
    const double width = marks.roles.solution ? 1.2 : labelled ? 1 : std::min(1.0, labels.dot / 2.6);
    draw_outline(shapes, at, labels.extent(marks, labelled),
                 paint(Ink::page, marks.roles.solution ? Ink::text : Ink::muted, width), owner);
  }
  if (!labelled && marks.trap && !marks.dead_end && !marks.roles.start && !marks.focus)
    return draw_cross(shapes, at, outline.half.x * 0.85, owner);
  draw_outline(shapes, at, outline, state_look(marks, labels, labelled), owner);
  if (labelled) {
    const Look look = label_look(marks, labels.font_size);
    add_lines(shapes, lines,
              at - Point{0, look.font().line_height() * static_cast<double>(lines.size() - 1) / 2}, look,
              owner);
  } else if (marks.roles.start && outline.half.x > 4) {
    // As dots on a dark page, the start and the gold states would differ by colour alone.
    const double size = outline.half.x * 0.95;
    shapes.push_back({Arrowhead{at + Point{size * 0.62, 0}, {1, 0}, size}, paint(Ink::page), owner});
  }
}

Look line_look(std::uint8_t style, const Placement& placement) {
  const KindStyle& kind = kind_styles[style];
  const double width =
      placement.line_width * (placement.slopes_tell_kinds ? std::sqrt(kind.weight) * 0.95 : kind.weight);
  const bool is_texture =
      placement.line_opacity < 0.3;  // where dashes could not be told, but are slow to paint
  return pen(kind.ink, width, is_texture ? Dash::solid : kind.dash, placement.line_opacity);
}

Look tie_look(const Placement& placement) {
  return pen(Ink::gold, std::clamp(placement.line_width * 4, 1.5, 5.0), Dash::solid, 0.6);
}

double step_head_size(double width) { return 3.5 + width * 2; }

void draw_step(Shapes& shapes, const Path& path, double width, bool barred, Owner owner) {
  const Ruler ruler(path);
  const double head = step_head_size(width);
  const bool has_head = ruler.length() > head * 1.3 && width >= 0.7;
  Path shaft = has_head ? path.slice(0, ruler.place(ruler.length() - head * 0.85)) : path;
  const Point direction = unit(path.back() - shaft.back());
  if (width > 1.5) shapes.push_back({shaft, pen(Ink::page, width > 2.5 ? width * 2.1 : width + 1.6), owner});
  shapes.push_back({std::move(shaft), pen(Ink::text, width, Dash::solid, width < 0.7 ? 0.7 : 1), owner});
  if (has_head) shapes.push_back({Arrowhead{path.back(), direction, head}, paint(Ink::text), owner});
  if (barred && has_head) {
    const double place = ruler.place(ruler.length() > 50 ? 7 : 3);
    const Point side = turned(path.direction(place)) * (head * 0.55);
    shapes.push_back(
        {Path::line(path.at(place) - side, path.at(place) + side), pen(Ink::text, width * 0.7), owner});
  }
}

Point badge_half(std::size_t step) {
  return {std::max(7.5, badge_font.width(std::to_string(step)) / 2 + 2.2), 7.5};
}

void draw_badge(Shapes& shapes, Point at, std::size_t step) {
  shapes.push_back({Rect{Box::around(at, badge_half(step)).grown(0.5), 3.5}, paint(Ink::text, Ink::page, 1)});
  shapes.push_back({Text{at, std::to_string(step)}, letters(Ink::page, badge_font)});
}

Path between(const Path& route, const Outline& first, const Outline& second, double gap) {
  const double from = place_outside(route, first);
  const double to = route.end() - place_outside(route.reversed(), second.grown(gap));
  return from < to ? route.slice(from, to) : route;
}

}  // namespace decant
