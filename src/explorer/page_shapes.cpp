#include "explorer/page_shapes.hpp"

#include <fmt/format.h>

namespace decant {
namespace {

constexpr std::size_t route_form = std::variant_size_v<decltype(Shape::form)>;

void write_lengths(JsonWriter& json, std::initializer_list<double> lengths) {
  for (const double length : lengths) json.value(page_units(length));
}

void write_point(JsonWriter& json, Point point) { write_lengths(json, {point.x, point.y}); }

void write_form(JsonWriter& json, const Path& path, Point origin) { write_points(json, path, origin); }

void write_form(JsonWriter& json, const Disc& disc, Point origin) {
  write_point(json, disc.at - origin);
  write_lengths(json, {disc.radius});
}

void write_form(JsonWriter& json, const Rect& rect, Point origin) {
  write_point(json, rect.box.centre() - origin);
  write_lengths(json, {rect.box.size().x, rect.box.size().y, rect.corner});
}

void write_form(JsonWriter& json, const Text& text, Point origin) {
  write_point(json, text.at - origin);
  write_lengths(json, {text.angle});
  json.value(text.text);
}

void write_form(JsonWriter& json, const Arrowhead& head, Point origin) {
  for (const Point corner : head.corners()) write_point(json, corner - origin);
}

}  // namespace

void write_points(JsonWriter& json, const Path& path, Point origin) {
  long long x = page_units(origin.x);
  long long y = page_units(origin.y);
  for (const Point point : path.points()) {
    json.value(page_units(point.x) - x);
    json.value(page_units(point.y) - y);
    x = page_units(point.x);
    y = page_units(point.y);
  }
}

const std::string& PageShapes::text_of(const Shape& shape, Point origin) {
  return pieces_.text_of([&](JsonWriter& json) {
    json.begin_array();
    json.value(shape.form.index());
    json.value(looks_.number(shape.look));
    std::visit([&](const auto& form) { write_form(json, form, origin); }, shape.form);
    json.end_array();
  });
}

const std::string& PageShapes::text_of_route(const Look& look) {
  return pieces_.text_of([&](JsonWriter& json) { json.tuple(route_form, looks_.number(look)); });
}

void PageShapes::write_looks(JsonWriter& json) const {
  json.field("precision", Tenths{precision});
  json.objects("looks", looks_.looks(), [&](const Look& look) {
    json.field("fill", static_cast<int>(look.fill));
    json.field("stroke", static_cast<int>(look.stroke));
    json.field("width", look.width);
    json.field("dash", fmt::to_string(fmt::join(dash_pattern(look.dash), " ")));
    json.field("opacity", look.opacity);
    json.field("size", look.size);
    json.field("bold", look.bold);
    json.field("anchor", static_cast<int>(look.anchor));
  });
}

}  // namespace decant
