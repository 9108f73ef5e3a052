#include "export/paint/canvas.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

void move_to(cairo_t* canvas, Point point) { LAZY(cairo_move_to)(canvas, point.x, point.y); }
void line_to(cairo_t* canvas, Point point) { LAZY(cairo_line_to)(canvas, point.x, point.y); }
void curve_to(cairo_t* canvas, Point first, Point second, Point end) {
  LAZY(cairo_curve_to)(canvas, first.x, first.y, second.x, second.y, end.x, end.y);
}

/// A quarter of an ellipse, within the corner that it cuts.
void round_corner(cairo_t* canvas, Point from, Point corner, Point to) {
  constexpr double circular = 0.5522847498;  // how far towards the corner each control lies
  curve_to(canvas, mix(from, corner, circular), mix(to, corner, circular), to);
}

}  // namespace

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    fail(Error::limit, "cairo could not draw the figure: {}", LAZY(cairo_status_to_string)(status));
}

void set_colour(cairo_t* canvas, const Colour& colour) {
  LAZY(cairo_set_source_rgba)(canvas, colour.rgb.red, colour.rgb.green, colour.rgb.blue, colour.opacity);
}

void stroke(cairo_t* canvas, const Colour& colour, const Look& look) {
  const std::span<const double> dashes = dash_pattern(look.dash);
  set_colour(canvas, colour);
  LAZY(cairo_set_line_width)(canvas, look.width);
  LAZY(cairo_set_dash)(canvas, dashes.data(), static_cast<int>(dashes.size()), 0);
  LAZY(cairo_stroke)(canvas);
}

void outline(cairo_t* canvas, const Path& path) {
  const std::vector<Point>& points = path.points();
  move_to(canvas, points.front());
  for (std::size_t curve = 0; curve < path.curves(); ++curve) {
    const Point* next = &points[3 * curve + 1];
    path.is_straight(curve) ? line_to(canvas, next[2]) : curve_to(canvas, next[0], next[1], next[2]);
  }
}

void outline(cairo_t* canvas, const Disc& disc) {
  Point spoke{disc.radius, 0};
  move_to(canvas, disc.at + spoke);
  for (int quarter = 0; quarter < 4; ++quarter, spoke = turned(spoke))
    round_corner(canvas, disc.at + spoke, disc.at + spoke + turned(spoke), disc.at + turned(spoke));
  LAZY(cairo_close_path)(canvas);
}

void outline(cairo_t* canvas, const Rect& rect) {
  const Box& box = rect.box;
  const Point radii{std::min(rect.corner, box.size().x / 2), std::min(rect.corner, box.size().y / 2)};
  const auto reach = [&](Point way) { return Point{way.x * radii.x, way.y * radii.y}; };
  Point way{1, 0};
  move_to(canvas, box.low + reach(way));
  for (const Point corner : {Point{box.high.x, box.low.y}, box.high, Point{box.low.x, box.high.y}, box.low}) {
    line_to(canvas, corner - reach(way));
    if (rect.corner > 0) round_corner(canvas, corner - reach(way), corner, corner + reach(turned(way)));
    way = turned(way);
  }
  LAZY(cairo_close_path)(canvas);
}

void outline(cairo_t* canvas, const Arrowhead& head) {
  LAZY(cairo_new_sub_path)(canvas);
  for (const Point corner : head.corners()) line_to(canvas, corner);
  LAZY(cairo_close_path)(canvas);
}

}  // namespace decant
