#include "draw/marks.hpp"

#include "scene/names.hpp"

namespace decant {
namespace {

constexpr double head_size = 8;
constexpr double head_overlap = 0.85;  // how far into its head a shaft stops short
constexpr double trace_wall = 1.3;

}  // namespace

void draw_arrow(Shapes& shapes, const Path& path, const Look& look, bool at_first, bool at_last,
                Owner owner) {
  const Ruler ruler(path);
  const double size = std::min(head_size, ruler.length() / 2.2);
  const Path shaft = path.slice(at_first ? ruler.place(size * head_overlap) : 0,
                                at_last ? ruler.place(ruler.length() - size * head_overlap) : path.end());
  shapes.push_back({shaft, look, owner});
  const auto add_head = [&](Point tip, Point base) {
    shapes.push_back({Arrowhead{tip, unit(tip - base), size, 0.38}, paint(look.stroke), owner});
  };
  if (at_first) add_head(path.points().front(), shaft.points().front());
  if (at_last) add_head(path.back(), shaft.back());
}

double step_head_size(double width) { return 3.5 + width * 2; }

void draw_step(Shapes& shapes, const Path& path, double width, ArcRoles traces, StepEnds ends, Owner owner) {
  const Ruler ruler(path);
  const double head = step_head_size(width);
  const bool has_head = ends != StepEnds::joined && ruler.length() > head * 1.3 && width >= 0.7;
  const Path shaft = has_head ? path.slice(0, ruler.place(ruler.length() - head * head_overlap)) : path;
  const Point direction = unit(path.back() - shaft.back());
  // The user's trace is a hollow line, which the solution fills where both go. A loop has a gold thread.
  const bool is_best = (traces & arc_role::solution) != 0;
  const bool is_users = (traces & arc_role::trace) != 0;
  const double hollow = width + 2 * trace_wall;
  if (width > 1.5 && ends != StepEnds::joined)
    shapes.push_back({shaft, pen(Ink::page, width > 2.5 ? width * 2.1 : width + 1.6), owner});
  if (is_users) {
    shapes.push_back({shaft, pen(Ink::trace, is_best ? hollow + 1 : hollow - 1.4), owner});
    shapes.push_back({shaft, pen(Ink::pale_trace, is_best ? width + 1 : std::max(width - 1.4, 0.5)), owner});
  }
  if (is_best)
    shapes.push_back({shaft,
                      pen(Ink::text, width + ((traces & arc_role::loop) != 0 ? 1.4 : 0), Dash::solid,
                          width < 0.7 ? 0.7 : 1),
                      owner});
  if ((traces & arc_role::loop) != 0)
    shapes.push_back({shaft, pen(Ink::gold, width * 0.55, Dash::dashed), owner});
  if (has_head)
    shapes.push_back(
        {Arrowhead{path.back(), direction, head}, paint(is_best ? Ink::text : Ink::trace), owner});
  if (ends == StepEnds::barred && has_head) {
    const double place = ruler.place(ruler.length() > long_step ? 7 : 3);
    const Point side = turned(path.direction(place)) * (head * 0.55);
    shapes.push_back(
        {Path::line(path.at(place) - side, path.at(place) + side), pen(Ink::text, width * 0.7), owner});
  }
}

void draw_badge(Shapes& shapes, const Typography& type, Point at, const std::string& numbers, Badge badge) {
  const Point half = badge_half(type, numbers);
  const Box box = Box::around(at, half).grown(0.5);
  const Owner owner{Owner::badge, static_cast<std::uint32_t>(shapes.size())};
  const Look ringed = paint(Ink::page, Ink::trace, 1.2);
  if (badge == Badge::solution) {
    shapes.push_back({Rect{box, 3.5}, paint(Ink::text, Ink::page, 1), owner});
  } else if (badge == Badge::trace) {
    shapes.push_back({Rect{box.grown(-0.4), half.y}, ringed, owner});
  } else {
    shapes.push_back({Rect{box.grown(1.8), half.y + 2.3}, ringed, owner});
    shapes.push_back({Rect{box.grown(-0.4), half.y}, paint(Ink::trace), owner});
  }
  shapes.push_back({Text{at, numbers},
                    letters(badge == Badge::trace ? Ink::trace : Ink::page, type.least.in_bold()), owner});
}

// Drawn, since few fonts have the character.
void draw_loop_sign(Shapes& shapes, Point at, Owner owner) {
  constexpr double radius = 3.2;
  Point spoke{radius, 0};
  Path ring(at + spoke);
  for (int quarter = 0; quarter < 3; ++quarter, spoke = turned(spoke))
    ring.curve_to(at + spoke + turned(spoke) * circle_handle, at + turned(spoke) + spoke * circle_handle,
                  at + turned(spoke));
  shapes.push_back({std::move(ring), pen(Ink::muted, 1), owner});
  shapes.push_back(
      {Arrowhead{at + spoke + Point{radius, 0.6}, unit({1, 0.2}), 3.6, 0.55}, paint(Ink::muted), owner});
}

}  // namespace decant
