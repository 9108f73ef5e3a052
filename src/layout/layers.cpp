#include "base/text.hpp"
#include "layout/layered/thread.hpp"

namespace decant {
namespace {

void add_bands(const LayerPlan& plan, const Room& room, Shapes& shapes) {
  const std::vector<Station>& stations = plan.stations;
  const auto border = [&](std::size_t before) {
    const Station& a = stations[before];
    const Station& b = stations[before + 1];
    return mix(a.at(a.depth, 0), b.at(-b.depth, 0), 0.5);
  };
  for (std::size_t layer = 0; layer < stations.size() && plan.layer_pitch > 9; layer += 2) {
    const Point low = layer == 0 ? plan.box.low : border(layer - 1);
    const Point high = layer + 1 == stations.size() ? plan.box.high : border(layer);
    const Box band = plan.down ? Box{{room.left, low.y}, {room.left + room.width, high.y}}
                               : Box{{low.x, plan.box.low.y}, {high.x, plan.box.high.y}};
    shapes.push_back({Rect{band}, paint(Ink::panel)});
  }
}

void add_axes(const Scene& scene, const Layers& layers, const LayerPlan& plan, const Room& room,
              Shapes& shapes) {
  const auto rank = [&](std::size_t layer) { return scene.states[layers[layer].front()].rank; };
  const Font font{10, true};
  double widest = font.width(grouped(rank(layers.size() - 1)));
  double closest = HUGE_VAL;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    if (layers.count(layer) > 9) widest = std::max(widest, font.width(grouped(layers.count(layer))));
    if (layer > 0)
      closest = std::min(closest, length(plan.stations[layer].centre - plan.stations[layer - 1].centre));
  }
  const std::uint64_t every = round_step((plan.down ? 14 : widest + 5) / closest);
  const double right = room.left + room.width;
  for (std::size_t layer = 0; layer < layers.size(); layer += every) {
    const Point centre = plan.stations[layer].centre;
    const bool bold = layers.has_spine(layer);
    shapes.push_back(
        {Text{plan.down ? Point{room.left + 8, centre.y} : Point{centre.x, plan.box.low.y - 10},
              grouped(rank(layer))},
         letters(bold ? Ink::text : Ink::muted, {10, bold}, plan.down ? Anchor::start : Anchor::middle)});
    shapes.push_back({Text{plan.down ? Point{right - 8, centre.y} : Point{centre.x, plan.box.high.y + 11},
                           grouped(layers.count(layer))},
                      letters(Ink::muted, {10}, plan.down ? Anchor::end : Anchor::middle)});
  }
  const double left = plan.down ? room.left : std::min(plan.box.low.x, right - 130);
  const std::string counts = scene.is_whole ? "states at that distance" : "states shown there";
  shapes.push_back(
      {Text{{left, room.top + 8}, "moves from the start"}, letters(Ink::muted, {11}, Anchor::start)});
  shapes.push_back({Text{plan.down ? Point{right, room.top + 8} : Point{left, plan.bottom - 8}, counts},
                    letters(Ink::muted, {11}, plan.down ? Anchor::end : Anchor::start)});
}

void choose_weights(const Scene& scene, const LayerPlan& plan, Placement& placement) {
  double ink = 0;
  std::size_t lines = 0;
  for (const Route& route : placement.routes) {
    if (route.manner != Route::plain) continue;
    ink += length(route.path.back() - route.path.points().front());
    ++lines;
  }
  if (lines > 70) {
    placement.line_width = 0.9;
    placement.line_opacity = 0.7;
  }
  placement.thin_lines(ink * 0.6, plan.box.size().x * plan.box.size().y);
  placement.two_tone = false;
  placement.bands_ties = !scene.only_best;
  placement.arrowheads = plan.layer_pitch > 20 && plan.spacing > 6;
  if (plan.labels.compact) placement.step_width = 2.8;
  if (!plan.labels.any())
    placement.step_width =
        std::round(10 * std::clamp(plan.layer_pitch / 10, plan.strips > 1 ? 1.6 : 3.0, 3.2)) / 10;

  const std::string_view onward = plan.strips > 1 ? "onward" : plan.down ? "downward" : "rightward";
  const auto mixes_kinds = [&](const Link& link) {
    return link.both() && scene.styles[link.move] != scene.styles[link.back];
  };
  std::vector<std::string> notes;
  if (plan.strips > 1) notes.emplace_back("The graph winds down the page, turning at each side.");
  if (std::ranges::any_of(scene.links, mixes_kinds))
    notes.push_back(fmt::format("A two-way line has the style of its {} move.", onward));
  placement.note = join(notes, " ");
}

}  // namespace

Placement place_in_layers(const Scene& scene, const Room& room, Flow flow) {
  const Layers layers(scene);
  const LayerPlan plan = plan_layers(scene, layers, room, flow);

  Placement placement;
  placement.labels = plan.labels;
  placement.labels.size_dots(plan.spacing, layers.size() > 1 ? plan.layer_pitch * 0.8 : 30);
  placement.spacing = std::max(plan.spacing, 0.01);
  placement.bottom = plan.bottom;
  placement.centres.resize(scene.states.size());
  for (std::size_t state = 0; state < scene.states.size(); ++state) {
    const std::size_t layer = layers.layer_of[state];
    placement.centres[state] = plan.stations[layer].at(0, plan.offset(layers, layer, layers.row_of[state]));
  }
  route_in_layers(scene, layers, plan, placement);
  if (plan.has_axes) {
    add_bands(plan, room, placement.backdrop);
    add_axes(scene, layers, plan, room, placement.backdrop);
  }
  choose_weights(scene, plan, placement);
  return placement;
}

}  // namespace decant
