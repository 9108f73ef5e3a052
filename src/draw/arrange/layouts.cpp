#include "draw/arrange/layouts.hpp"

#include <array>

#include "base/text.hpp"
#include "draw/arrange/diagram.hpp"
#include "draw/arrange/layers.hpp"
#include "draw/arrange/places.hpp"
#include "draw/arrange/shape.hpp"

namespace decant {
namespace {

constexpr double most_zoom_by_choice = 3.1;  // past which a diagram names the same in less room

std::optional<Arrangement> lattice(const Brief& brief, std::string_view /*name*/) {
  if (!brief.scene.has_positions)
    fail(Error::bad_input,
         "--layout lattice needs one or two jugs, three closed jugs, or a puzzle with position; use --layout "
         "layers");
  return by_position(brief, most_zoom_when_asked);
}

std::optional<Arrangement> with_fewer_names(const Brief& brief, DiagramAims aims) {
  aims.naming = Naming::costs;
  if (brief.scene.weighted || !brief.scene.lead().steps.empty())
    if (auto arranged = as_diagram(brief, aims)) return arranged;
  aims.naming = Naming::nothing;
  return as_diagram(brief, aims);
}

std::optional<Arrangement> diagram(const Brief& brief, std::string_view /*name*/) {
  DiagramAims aims{.naming = brief.naming(), .insists = true, .direction = brief.direction};
  if (auto arranged = as_diagram(brief, aims); arranged || brief.labelling != Labelling::automatic)
    return arranged;
  return with_fewer_names(brief, aims);
}

std::optional<Arrangement> shape(const Brief& brief, std::string_view /*name*/) { return as_shape(brief); }

template <Direction usual>
std::optional<Arrangement> layers(const Brief& brief, std::string_view /*name*/) {
  return in_layers(brief, brief.direction == Direction::either ? usual : brief.direction, true);
}

std::optional<Arrangement> without_positions(const Brief& brief) {
  // A long path has only steps, whose names find room by themselves, and it winds most neatly as a grid.
  const Scene& scene = brief.scene;
  if ((brief.labelling == Labelling::pictures ||
       (brief.labelling == Labelling::automatic && !is_small(scene))) &&
      scene.arcs.size() == scene.lead().steps.size())
    if (auto grid = spread_evenly(brief, brief.direction); grid && grid->labels.all) return grid;
  // Textbooks draw a search's pictures in rows by depth.
  if (brief.labelling == Labelling::pictures && scene.is_by_distance && !scene.follows_solution)
    if (auto rows =
            in_layers(brief,
                      brief.direction == Direction::either && !brief.room.is_height_given ? Direction::down
                                                                                          : brief.direction,
                      true))
      return rows;
  const DiagramAims aims{
      .naming = brief.naming(), .insists = brief.labelling == Labelling::all, .direction = brief.direction};
  if (auto arranged = as_diagram(brief, aims); arranged || aims.insists) return arranged;
  // On a page too small for its names, a small machine is still best followed as a diagram.
  if (brief.labelling == Labelling::automatic && is_small(scene) && !scene.is_by_distance &&
      (brief.room.is_width_given || brief.room.is_height_given))
    if (auto arranged = with_fewer_names(brief, aims)) return arranged;
  const auto in_any_layers = [&] { return in_layers(brief, brief.direction, false); };
  if (brief.must_label() || brief.direction != Direction::either || scene.is_by_distance)
    return in_any_layers();
  std::optional<Arrangement> layered;
  if (could_label(scene.states.size(), brief.room.area())) layered = in_any_layers();
  if (layered && layered->labels.all) return layered;
  if (auto shaped = as_shape_if_any(brief)) return shaped;
  return layered ? std::move(layered) : in_any_layers();
}

// Position explains a whole graph best. The rest win for part of one, or where only they leave room for
// labels.
std::optional<Arrangement> whichever_reads_best(const Brief& brief, std::string_view /*name*/) {
  constexpr std::size_t few_states = 30;
  constexpr double sparse_pitch = 14;
  const Scene& scene = brief.scene;
  const bool is_flat = scene.lattice && scene.lattice->outline.size() < 3;
  if (!scene.has_positions || is_flat || brief.direction != Direction::either)
    return without_positions(brief);
  std::optional<Arrangement> placed =
      by_position(brief, brief.labelling == Labelling::all ? most_zoom_by_choice : most_zoom_when_asked);
  if (!placed) return without_positions(brief);
  const bool is_sparse =
      scene.lattice && scene.states.size() <= few_states && placed->geometry.spacing < sparse_pitch;
  if (placed->labels.all || brief.labelling == Labelling::none || (scene.is_whole && !is_sparse))
    return placed;
  std::optional<Arrangement> layered = without_positions(brief);
  return layered->labels.all || (scene.follows_solution && layered->labels.any()) ? std::move(layered)
                                                                                  : std::move(placed);
}

}  // namespace

std::span<const Choice<Labelling>> labellings() {
  using enum Labelling;
  static constexpr std::array<Choice<Labelling>, 5> rows{
      {{"auto", automatic}, {"all", all}, {"states", states}, {"pictures", pictures}, {"none", none}}};
  return rows;
}

std::span<const Choice<Direction>> directions() {
  using enum Direction;
  static constexpr std::array<Choice<Direction>, 3> rows{
      {{"auto", either}, {"down", down}, {"right", right}}};
  return rows;
}

std::span<const Layout> layouts() {
  static constexpr std::array<Layout, 11> all{{
      {"auto", whichever_reads_best, true},
      {"diagram", diagram, true},
      {"lattice", lattice, false},
      {"layers", layers<Direction::right>, true},
      {"rows", layers<Direction::down>, true},
      {"shape", shape, false},
      {"dot", by_graphviz, true},
      {"neato", by_graphviz, false},
      {"sfdp", by_graphviz, false},
      {"circo", by_graphviz, false},
      {"twopi", by_graphviz, false},
  }};
  return all;
}

std::optional<Arrangement> arrange(const Brief& brief, std::string_view layout) {
  const Layout& row = find_row(layouts(), "layout", layout);
  if (!brief.scene.states.empty()) return row.arrange(brief, row.name);
  Arrangement nothing;
  nothing.geometry.bounds = {{}, {}};
  return nothing;
}

}  // namespace decant
