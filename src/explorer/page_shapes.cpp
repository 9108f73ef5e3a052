#include "explorer/page_shapes.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

constexpr std::size_t route_form = std::variant_size_v<decltype(Shape::form)>;

void write_lengths(Writer& out, std::initializer_list<double> lengths) {
  for (const double length : lengths) out << ',' << page_units(length);
}

void write_point(Writer& out, Point point) { write_lengths(out, {point.x, point.y}); }

void write_form(Writer& out, const Path& path, Point origin) { write_points(out, path, origin); }

void write_form(Writer& out, const Disc& disc, Point origin) {
  write_point(out, disc.at - origin);
  write_lengths(out, {disc.radius});
}

void write_form(Writer& out, const Rect& rect, Point origin) {
  write_point(out, rect.box.centre() - origin);
  write_lengths(out, {rect.box.size().x, rect.box.size().y, rect.corner});
}

void write_form(Writer& out, const Text& text, Point origin) {
  write_point(out, text.at - origin);
  write_lengths(out, {text.angle});
  out << ',' << escape::json(text.text);
}

void write_form(Writer& out, const Arrowhead& head, Point origin) {
  for (const Point corner : head.corners()) write_point(out, corner - origin);
}

}  // namespace

void write_points(Writer& out, const Path& path, Point origin) {
  long long x = page_units(origin.x);
  long long y = page_units(origin.y);
  for (const Point point : path.points()) {
    out << ',' << page_units(point.x) - x << ',' << page_units(point.y) - y;
    x = page_units(point.x);
    y = page_units(point.y);
  }
}

const std::string& PageShapes::text_of(const Shape& shape, Point origin) {
  text_.clear();
  out_ << '[' << shape.form.index() << ',' << looks_.number(shape.look);
  std::visit([&](const auto& form) { write_form(out_, form, origin); }, shape.form);
  (out_ << ']').flush();
  return text_;
}

const std::string& PageShapes::text_of_route(const Look& look) {
  text_.clear();
  (out_ << '[' << route_form << ',' << looks_.number(look) << ']').flush();
  return text_;
}

void PageShapes::write_looks(Fields& fields) const {
  fields.open("precision") << Tenths{precision};
  fields.column("looks", looks_.looks(), [](const Look& look) {
    return fmt::format(
        R"({{"fill":{},"stroke":{},"width":{},"dash":"{}","opacity":{},"size":{},"bold":{},"anchor":{}}})",
        static_cast<int>(look.fill), static_cast<int>(look.stroke), look.width, dash_pattern(look.dash),
        look.opacity, look.size, look.bold, static_cast<int>(look.anchor));
  });
}

}  // namespace decant
