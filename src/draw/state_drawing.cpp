#include "draw/state_drawing.hpp"

#include "draw/lettering.hpp"
#include "draw/marks.hpp"
#include "draw/picture.hpp"
#include "draw/tint_order.hpp"

namespace decant {
namespace {

Prominence prominence_of(const SceneState& state) {
  if (state.roles.start || (state.roles.solution && state.roles.goal)) return Prominence::end;
  return state.stands_out() ? Prominence::traced : state.roles.goal ? Prominence::goal : Prominence::plain;
}

void draw_picture(Shapes& shapes, const Picture& picture, const Scene& scene, const Arrangement& arrangement,
                  std::uint32_t state) {
  const std::size_t first = shapes.size();
  const double rise = arrangement.labels.of(state)->outline.half.y - picture_frame - picture_margin;
  picture.draw(shapes, arrangement.geometry.centres[state] - Point{picture.size.x / 2, rise},
               scene.pictures[state], nullptr);
  for (Shape& shape : std::span(shapes).subspan(first)) shape.owner = {Owner::state, state};
}

}  // namespace

void draw_states(const Brief& brief, const Arrangement& arrangement, const Pens& pens, Prominence least,
                 Prominence most, Shapes& shapes) {
  const Scene& scene = brief.scene;
  const Labels& labels = arrangement.labels;
  const Picture* picture = brief.groundwork.picture.get();
  const std::vector<std::uint32_t> order = in_tint_order(scene.states.size(), [&](std::uint32_t state) {
    return pens.tints ? scene.states[state].tint : tint::none;
  });
  for (auto level = static_cast<int>(least); level <= static_cast<int>(most); ++level)
    for (const std::uint32_t i : order) {
      if (static_cast<int>(prominence_of(scene.states[i])) != level || scene.states[i].is_hidden) continue;
      draw_state(shapes, arrangement.geometry.centres[i], pens.marks(scene.states[i]), labels, labels.of(i),
                 {Owner::state, i});
      if (labels.of(i) == nullptr) continue;
      if (picture) draw_picture(shapes, *picture, scene, arrangement, i);
      draw_card_signs(shapes, arrangement, brief.style.type, i);
      draw_card_names(shapes, arrangement, brief.style.type, i);
    }
}

}  // namespace decant
