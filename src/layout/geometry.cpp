#include "layout/geometry.hpp"

namespace decant {
namespace {

void transform(Geometry& geometry, double factor, Point by) {
  const auto map = [&](Point point) { return point * factor + by; };
  const auto map_box = [&](const Box& box) { return Box{map(box.low), map(box.high)}; };
  for (Point& centre : geometry.centres) centre = map(centre);
  for (Route& route : geometry.routes) route.path.transform(map);
  for (std::optional<NameSpot>& name : geometry.names)
    if (name) name = {map_box(name->box), map(name->anchor), name->on_line};
  geometry.bounds = map_box(geometry.bounds);
  geometry.spacing *= factor;
  if (geometry.layers)
    for (LayerGuides::Layer& layer : geometry.layers->layers) {
      layer.centre = map(layer.centre);
      layer.band = map_box(layer.band);
    }
  if (!geometry.lattice) return;
  Grid& grid = geometry.lattice->grid;
  grid = {map(grid.origin), grid.along_x * factor, grid.along_y * factor};
  for (Wall& wall : geometry.lattice->walls) wall.reach *= factor;
  for (LatticeGuides::Rail& rail : geometry.lattice->rails) rail.path.transform(map);
}

}  // namespace

void Geometry::shift(Point by) { transform(*this, 1, by); }

void Geometry::zoom(double factor) {
  names.clear();
  transform(*this, factor, {});
}

Box visible_bounds(const Sizes& sizes, const Geometry& geometry) {
  Box bounds;
  for (std::size_t state = 0; state < sizes.states.size(); ++state)
    bounds.include(Box::around(geometry.centres[state], sizes.states[state].outline.half));
  for (std::size_t line = 0; line < sizes.lines.size(); ++line) {
    if (!sizes.lines[line].listed) bounds.include(Box::bounding(geometry.routes[line].path.flattened()));
    if (const std::optional<NameSpot>& name = geometry.names[line]) {
      bounds.include(name->box);
      bounds.include(Box::around(name->anchor, sizes.lines[line].badge));
    }
  }
  return bounds.grown(ink_margin);
}

}  // namespace decant
