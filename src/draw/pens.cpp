#include "draw/pens.hpp"

#include "draw/lattice_backdrop.hpp"

namespace decant {
namespace {

constexpr double least_cover_to_thin = 0.09;  // of the graph's area, by lines one pixel wide
constexpr double texture_opacity = 0.3;       // below which dashes could not be told, but are slow to paint
constexpr std::size_t few_lines = 70;
constexpr std::ptrdiff_t few_faint_lines = 144;
constexpr std::size_t most_headed_lines = 600;
constexpr double headless_spacing = 22;  // states this close leave no room for arrowheads
constexpr std::size_t most_two_tone_lines = 5000;
constexpr std::size_t least_lines_to_a_colour = 2;
constexpr std::size_t many_named_lines = 30;
constexpr double most_band_cover = 0.2;  // of the graph's area
constexpr double most_tie_share = 0.35;  // more would be a band of gold over the graph

double to_tenths(double value) { return std::round(10 * value) / 10; }
double to_hundredths(double value) { return std::round(100 * value) / 100; }

/// Lightens lines until their ink covers little of the graph.
void thin_lines(const Geometry& geometry, double share_of_ink, Pens& pens) {
  double ink = 0;
  for (const Route& route : geometry.routes)
    if (route.manner == Route::plain) ink += length(route.path.back() - route.path.points().front());
  const double cover = ink * share_of_ink / (geometry.bounds.size().x * geometry.bounds.size().y);
  if (!(cover >= least_cover_to_thin)) return;
  const double lightness = std::sqrt(least_cover_to_thin / cover);
  pens.line_width = to_tenths(std::clamp(lightness, 0.4, 1.0));
  pens.line_opacity = to_hundredths(std::clamp(lightness, 0.08, 0.65));
}

Pens for_lines_apart(const Scene& scene, const Arrangement& arrangement) {
  Pens pens{.line_width = 1.2, .line_opacity = 1, .step_width = 2.8, .heads = Pens::at_ends};
  const auto kinds =
      std::ranges::count_if(scene.kinds.names, [](const std::string& name) { return !name.empty(); });
  std::size_t drawn = 0;
  std::size_t told = 0;
  for (const Line& line : arrangement.lines.all) {
    if (line.listed) continue;
    const MoveId move = scene.arcs[arrangement.lines.links[line.first].arc].move;
    ++drawn;
    if (scene.kinds.of_move[move] != plain_kind) ++told;
  }
  // Among many lines, even some colour helps the eye to keep to one.
  const bool colour_helps = scene.kinds.are_all_told
                                ? drawn > least_lines_to_a_colour * static_cast<std::size_t>(kinds)
                                : drawn >= many_named_lines && 2 * told > drawn;
  if (arrangement.is_named) pens.kinds = colour_helps ? Pens::coloured : Pens::plain;
  return pens;
}

Pens for_layers(const Arrangement& arrangement) {
  const Geometry& geometry = arrangement.geometry;
  const LayerGuides& guides = *geometry.layers;
  const auto faint = std::ranges::count(geometry.routes, Route::faint, &Route::manner);
  const bool are_few = geometry.routes.size() - static_cast<std::size_t>(faint) <= few_lines;
  Pens pens;
  if (!are_few) pens = {.line_width = 0.9, .line_opacity = 0.7};
  thin_lines(geometry, 0.65, pens);
  pens.two_tone = are_few;
  if (faint < few_faint_lines) pens.faint = pen(Ink::grey, 0.7, Dash::solid, 0.5);
  if (guides.pitch <= 20 || geometry.spacing <= 6) pens.heads = Pens::no_heads;
  if (arrangement.labels.compact) pens.step_width = 2.8;
  if (!arrangement.labels.any())
    pens.step_width = to_tenths(std::clamp(guides.pitch / 10, guides.strips > 1 ? 1.6 : 3.0, 3.2));
  return pens;
}

Pens for_lattice(const Scene& scene, const Arrangement& arrangement) {
  Pens pens{.slopes_tell_kinds = true};
  if (arrangement.labels.any()) return pens;
  const double pitch = arrangement.geometry.spacing;
  pens.line_width = pitch < 5 ? 0.4 : 0.8;
  pens.line_opacity = to_hundredths(std::clamp(pitch / 24, 0.08, pitch > 28 ? 0.6 : 0.42));
  pens.badges_at_tails = is_crowded(scene);
  pens.step_width = is_crowded(scene) ? to_tenths(std::clamp(0.4 + pitch * 0.09, 0.4, 2.4)) : 2.8;
  pens.bands_ties = pitch > 14;
  if (pitch <= 10) pens.heads = Pens::no_heads;
  return pens;
}

bool is_too_dense_for_heads(const Geometry& geometry) {
  return geometry.spacing <= headless_spacing || geometry.routes.size() >= most_headed_lines;
}

Pens for_points(const Arrangement& arrangement) {
  const Geometry& geometry = arrangement.geometry;
  Pens pens;
  thin_lines(geometry, 1, pens);
  if (!arrangement.labels.any())
    pens.step_width = std::clamp(arrangement.labels.solution_dot * 0.55, 1.6, 3.0);
  if (is_too_dense_for_heads(geometry)) pens.heads = Pens::no_heads;
  pens.two_tone = geometry.routes.size() < most_two_tone_lines;
  return pens;
}

// A shape is its lines, so even the densest keep some weight, or its thin parts would vanish.
Pens for_shape(const Arrangement& arrangement) {
  const Geometry& geometry = arrangement.geometry;
  const double lines_to_a_state =
      static_cast<double>(geometry.routes.size()) / static_cast<double>(geometry.centres.size());
  Pens pens{.line_width = to_tenths(std::clamp(geometry.spacing * 0.16, 0.5, 1.1)),
            .line_opacity = to_hundredths(std::clamp(1.6 / lines_to_a_state, 0.3, 0.85)),
            .step_width = 2.2,
            .kinds = Pens::plain,
            .two_tone = false};
  if (is_too_dense_for_heads(geometry)) pens.heads = Pens::no_heads;
  return pens;
}

/// Two sets of colours would compete, so kinds keep theirs only where nothing else tells a move.
void add_tints(const Scene& scene, const Arrangement& arrangement, Pens& pens) {
  const Labels& labels = arrangement.labels;
  pens.tints = scene.colouring.use >= (arrangement.is_shape ? Colouring::in_a_shape
                                       : labels.all         ? Colouring::always
                                                            : Colouring::among_dots);
  pens.accents_outlines = scene.has_own_accent;
  pens.tints_traces = scene.colouring.use == Colouring::always;
  pens.marks_forms =
      labels.any() || labels.dot >= least_dot_with_form || !(pens.tints || arrangement.is_shape);
  if (pens.tints && pens.kinds == Pens::coloured) pens.kinds = Pens::plain;
  if (pens.tints && !labels.all && !arrangement.geometry.lattice) pens.kinds = Pens::tinted;
}

/// A band is wider than its line, so even a few among thin lines can cover them all.
bool bands_would_cover(const Arrangement& arrangement, const Pens& pens) {
  const Geometry& geometry = arrangement.geometry;
  double ink = 0;
  for (std::size_t i = 0; i < geometry.routes.size(); ++i)
    if (const Line& line = arrangement.lines.all[i]; line.tie)
      ink += length(geometry.centres[line.to] - geometry.centres[line.from]);
  return ink * pens.tie_band().width > most_band_cover * geometry.bounds.size().x * geometry.bounds.size().y;
}

template <class Items, class Flag>
bool are_few(const Items& items, Flag flag) {
  return static_cast<double>(std::ranges::count(items, true, flag)) <=
         most_tie_share * static_cast<double>(items.size());
}

}  // namespace

Look Pens::line(std::uint8_t kind) const {
  const KindStyle& style = kind_styles[colours_kinds() ? kind : plain_kind];
  if (kinds != styled) return pen(style.ink, line_width);
  const double width = line_width * (slopes_tell_kinds ? std::sqrt(style.weight) * 0.95 : style.weight);
  return pen(style.ink, width, line_opacity < texture_opacity ? Dash::solid : style.dash, line_opacity);
}

StateMarks Pens::marks(const StateMarks& all) const {
  StateMarks shown = all;
  shown.is_accented = accents_outlines;
  shown.tie = all.tie && marks_ties;
  shown.trap = all.trap && marks_forms;
  shown.dead_end = all.dead_end && marks_forms;
  if (!tints || (all.stands_out() && !tints_traces)) shown.tint = tint::none;
  return shown;
}

Look Pens::tinted_line(Tint tint) const {
  return pen(strong_ink(tint), line_width, Dash::solid, line_opacity);
}

Look Pens::tie_band() const { return pen(Ink::gold, std::clamp(line_width * 4, 1.5, 5.0), Dash::solid, 0.6); }

Pens choose_pens(const Scene& scene, const Arrangement& arrangement) {
  const Geometry& geometry = arrangement.geometry;
  Pens pens = geometry.lines_apart   ? for_lines_apart(scene, arrangement)
              : geometry.layers      ? for_layers(arrangement)
              : geometry.lattice     ? for_lattice(scene, arrangement)
              : arrangement.is_shape ? for_shape(arrangement)
                                     : for_points(arrangement);
  add_tints(scene, arrangement, pens);
  pens.marks_ties =
      !scene.only_best && !pens.tints && !arrangement.is_shape && are_few(scene.states, &SceneState::tie);
  pens.bands_ties = pens.bands_ties && pens.marks_ties && are_few(arrangement.lines.all, &Line::tie) &&
                    !bands_would_cover(arrangement, pens);
  return pens;
}

}  // namespace decant
