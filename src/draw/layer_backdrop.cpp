#include "draw/layer_backdrop.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

constexpr double title_room = 20;
constexpr double number_room = 13;
constexpr double side_room = 44;
constexpr double least_banded_pitch = 9;
constexpr double least_row_pitch = 14;
constexpr double band_rim = 6;

/// The graph without its axes.
Box body_of(const Geometry& geometry) {
  const LayerGuides& guides = *geometry.layers;
  const bool winds = guides.strips > 1;
  const Point room = axis_room(guides.down, winds);
  const Point before = guides.down || winds ? Point{room.x / 2, room.y} : room * 0.5;
  return {geometry.bounds.low + before, geometry.bounds.high - (room - before)};
}

Box band_of(const LayerGuides& guides, const LayerGuides::Layer& layer, const Box& body, const Box& page) {
  if (guides.down) return {{page.low.x, layer.band.low.y}, {page.high.x, layer.band.high.y}};
  return guides.strips > 1 ? layer.band
                           : Box{{layer.band.low.x, body.low.y}, {layer.band.high.x, body.high.y}};
}

std::uint64_t numbering_step(const LayerGuides& guides, const Font& font) {
  double widest = font.width(grouped(guides.layers.back().rank));
  double closest = HUGE_VAL;
  for (std::size_t i = 1; i < guides.layers.size(); ++i) {
    if (guides.layers[i].states > 9) widest = std::max(widest, font.width(grouped(guides.layers[i].states)));
    closest = std::min(closest, length(guides.layers[i].centre - guides.layers[i - 1].centre));
  }
  return round_step((guides.down ? least_row_pitch : widest + 5) / closest);
}

void draw_titles(const Scene& scene, const Geometry& geometry, const Font& font, const Box& page,
                 Shapes& shapes) {
  const LayerGuides& guides = *geometry.layers;
  const std::string ranks = scene.ranking == Scene::cheapest_way ? "moves on the cheapest way from the start"
                                                                 : "moves from the start";
  const std::string counts = std::string(scene.has_groups ? "groups" : "states") +
                             (scene.is_whole ? " at that distance" : " shown there");
  const double left = guides.down ? page.low.x
                                  : std::min(body_of(geometry).low.x,
                                             page.high.x - std::max(font.width(ranks), font.width(counts)));
  const double top = geometry.bounds.low.y + 8;
  shapes.push_back({Text{{left, top}, ranks}, letters(Ink::muted, font, Anchor::start)});
  if (guides.strips > 1 || (guides.down && font.width(ranks + counts) + side_room > page.size().x)) return;
  shapes.push_back(
      {Text{guides.down ? Point{page.high.x, top} : Point{left, geometry.bounds.high.y - 8}, counts},
       letters(Ink::muted, font, guides.down ? Anchor::end : Anchor::start)});
}

}  // namespace

bool wants_axes(const Scene& scene, std::size_t layers) {
  return scene.ranking != Scene::other && layers > 1 && scene.states.size() > layers;
}

Point axis_room(bool down, bool winds) {
  if (down) return {2 * side_room, title_room + band_rim};
  return {0, winds ? title_room : 2 * (title_room + number_room)};
}

void add_axis_room(Geometry& geometry) {
  const LayerGuides& guides = *geometry.layers;
  // Each strip has its numbers above it.
  if (guides.strips > 1) {
    geometry.bounds.low.y = std::min(geometry.bounds.low.y, guides.layers.front().band.low.y - number_room);
    geometry.bounds.high.y = std::max(geometry.bounds.high.y, guides.layers.back().band.high.y);
  }
  geometry.bounds.high = geometry.bounds.high + axis_room(guides.down, guides.strips > 1);
  const Point before = body_of(geometry).low - geometry.bounds.low;
  geometry.bounds = geometry.bounds.shifted(before * -1);
}

void draw_layer_backdrop(const Scene& scene, const Geometry& geometry, const Typography& type,
                         const Box& page, Shapes& shapes) {
  const LayerGuides& guides = *geometry.layers;
  const Box body = body_of(geometry);
  for (std::size_t i = 0; i < guides.layers.size() && guides.pitch > least_banded_pitch; i += 2)
    shapes.push_back({Rect{band_of(guides, guides.layers[i], body, page)}, paint(Ink::panel)});

  const bool has_numbers =
      guides.strips == 1 || guides.layers.front().band.low.y - body.low.y >= number_room - 0.5;
  if (!has_numbers) return;
  for (std::size_t i = 0, every = numbering_step(guides, type.least.in_bold()); i < guides.layers.size();
       i += every) {
    const LayerGuides::Layer& layer = guides.layers[i];
    const Box band = band_of(guides, layer, body, page);
    shapes.push_back({Text{guides.down ? Point{band.low.x + 8, layer.centre.y}
                                       : Point{layer.centre.x, band.low.y - (guides.strips > 1 ? 7 : 10)},
                           grouped(layer.rank)},
                      letters(layer.has_spine ? Ink::text : Ink::muted, type.least.in_bold(layer.has_spine),
                              guides.down ? Anchor::start : Anchor::middle)});
    if (guides.strips > 1 || !layer.is_counted) continue;
    shapes.push_back(
        {Text{guides.down ? Point{band.high.x - 8, layer.centre.y} : Point{layer.centre.x, band.high.y + 11},
              grouped(layer.states)},
         letters(Ink::muted, type.least, guides.down ? Anchor::end : Anchor::middle)});
  }
  if (!scene.is_wordless) draw_titles(scene, geometry, type.text, page, shapes);
}

}  // namespace decant
