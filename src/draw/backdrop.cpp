#include "draw/backdrop.hpp"

#include "draw/lattice_backdrop.hpp"
#include "draw/layer_backdrop.hpp"

namespace decant {

MarksUsed draw_on_backdrop(const Brief& brief, const Arrangement& arrangement, const Pens& pens,
                           const Column& column, Shapes& shapes) {
  const Scene& scene = brief.scene;
  const Style& style = brief.style;
  const Box& bounds = arrangement.geometry.bounds;
  const Box area = scene.is_wordless
                       ? bounds
                       : Box{{column.left, bounds.low.y}, {column.left + column.width, bounds.high.y}};
  if (arrangement.has_axes) draw_layer_backdrop(scene, arrangement.geometry, style.type, area, shapes);
  if (arrangement.geometry.lattice) draw_lattice_backdrop(scene, arrangement, style.type, area, shapes);
  for (Shape& shape : shapes) shape.owner = {Owner::axes};
  const Box with_margins{area.low - Point{style.margin / 2, 4}, area.high + Point{style.margin / 2, 6}};
  return draw_graph(brief, arrangement, pens, with_margins, shapes);
}

}  // namespace decant
