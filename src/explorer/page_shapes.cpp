#include "explorer/page_shapes.hpp"

#include "base/escape.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

void write_lengths(Writer& out, std::initializer_list<double> lengths) {
  for (const double length : lengths) out << ',' << page_units(length);
}

// Each point is given as a step from the one before, which takes fewer digits.
void write_form(Writer& out, const Path& path) {
  long long x = 0;
  long long y = 0;
  for (const Point point : path.points()) {
    out << ',' << page_units(point.x) - x << ',' << page_units(point.y) - y;
    x = page_units(point.x);
    y = page_units(point.y);
  }
}

void write_form(Writer& out, const Disc& disc) { write_lengths(out, {disc.at.x, disc.at.y, disc.radius}); }

void write_form(Writer& out, const Rect& rect) {
  write_lengths(
      out, {rect.box.centre().x, rect.box.centre().y, rect.box.size().x, rect.box.size().y, rect.corner});
}

void write_form(Writer& out, const Text& text) {
  write_lengths(out, {text.at.x, text.at.y, text.angle});
  out << ',' << escape::json(text.text);
}

void write_form(Writer& out, const Arrowhead& head) {
  for (const Point corner : head.corners()) write_lengths(out, {corner.x, corner.y});
}

}  // namespace

void PageShapes::write(Writer& out, const Shape& shape) {
  const long long owner = shape.owner.index + 1LL;
  out << '[' << shape.form.index() << ',' << looks_.number(shape.look) << ','
      << (shape.owner.kind == Owner::state  ? owner
          : shape.owner.kind == Owner::link ? -owner
                                            : 0);
  std::visit([&](const auto& form) { write_form(out, form); }, shape.form);
  out << ']';
}

void PageShapes::write_all(Writer& out, const Shapes& shapes) {
  write_array(out, shapes, [&](const Shape& shape) { write(out, shape); });
}

void PageShapes::write_looks(Writer& out) const {
  write_array(out, looks_.looks(), [&](const Look& look) {
    out << fmt::format(
        R"({{"fill":{},"stroke":{},"width":{},"dash":"{}","opacity":{},"size":{},"bold":{},"anchor":{}}})",
        static_cast<int>(look.fill), static_cast<int>(look.stroke), look.width, dash_pattern(look.dash),
        look.opacity, look.size, look.bold, static_cast<int>(look.anchor));
  });
}

}  // namespace decant
