#include "draw/drawing.hpp"

#include <numbers>

namespace decant {
namespace {

Box extent_of(const Path& path, const Look& /*look*/) { return Box::bounding(path.flattened()); }
Box extent_of(const Disc& disc, const Look& /*look*/) {
  return Box::around(disc.at, {disc.radius, disc.radius});
}
Box extent_of(const Rect& rect, const Look& /*look*/) { return rect.box; }
Box extent_of(const Arrowhead& head, const Look& /*look*/) { return Box::bounding(head.corners()); }
Box extent_of(const Text& text, const Look& look) {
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

void move_by(Path& path, Point by) {
  path.transform([&](Point point) { return point + by; });
}
void move_by(Rect& rect, Point by) { rect.box = rect.box.shifted(by); }
void move_by(Arrowhead& head, Point by) { head.tip = head.tip + by; }
void move_by(auto& form, Point by) { form.at = form.at + by; }

}  // namespace

Box bounds_of(const Shape& shape) {
  return std::visit([&](const auto& form) { return extent_of(form, shape.look); }, shape.form);
}

void Section::shift(Point by) {
  for (Shape& shape : shapes) std::visit([&](auto& form) { move_by(form, by); }, shape.form);
  top += by.y;
  bottom += by.y;
}

}  // namespace decant
