#include "draw/arrange/arrangement.hpp"

#include "base/limits.hpp"

namespace decant {
namespace {

constexpr std::size_t most_small_states = 25;
constexpr std::size_t most_small_transitions = 100;
constexpr std::ptrdiff_t most_small_lines = 80;
constexpr double blank_radius = 8;
constexpr double end_share = 0.8;       // of a lane's width, between lines on an outline
constexpr double card_wrap_gain = 1.3;  // a list has no neighbour to keep clear of

}  // namespace

Point Room::utmost() const {
  constexpr double chrome = 1000;
  return {is_width_given ? width : limits::page_side - chrome,
          is_height_given ? tallest : limits::page_side - chrome};
}

Lines lines_to_follow(const Brief& brief, Naming naming) {
  if (naming == Naming::costs) return gather_lines(brief.scene, Sharing::by_cost);
  return gather_lines(brief.scene, brief.labelling == Labelling::all ? Sharing::own_name : Sharing::by_name);
}

Measured measure_in_full(const Brief& brief, const Lines& lines, const LabelStyle& labels,
                         const std::optional<NameStyle>& names) {
  const Scene& scene = brief.scene;
  const Typography& type = brief.style.type;
  Arrangement arrangement{lines,
                          *label_states(scene, type, brief.as_asked(labels), HUGE_VAL),
                          name_lines(scene, lines, type, names),
                          {}};
  arrangement.is_named = names && !names->only_costs;
  if (brief.labelling == Labelling::none)
    for (Label& label : arrangement.labels.used) label = {{}, Outline{}.grown(blank_radius)};
  if (names) make_cards(scene, lines, type, names->wrap * card_wrap_gain, arrangement.labels);
  if (labels.grows_for_ends)
    make_room_for_ends(lines, brief.style.spacing.lane * end_share, arrangement.labels);
  Sizes sizes{measure_states(scene, arrangement.labels),
              measure_lines(scene, lines, arrangement.names, type)};
  return {std::move(arrangement), std::move(sizes)};
}

double mean_step(const Scene& scene, const SceneTrace& trace, const Geometry& geometry) {
  double total = 0;
  for (const SceneTrace::Step& step : trace.steps)
    total += length(geometry.centres[scene.arcs[step.arc].to] - geometry.centres[scene.arcs[step.arc].from]);
  return total / static_cast<double>(std::max<std::size_t>(trace.steps.size(), 1));
}

bool is_small(const Scene& scene) {
  return scene.states.size() <= most_small_states && scene.arcs.size() <= most_small_transitions;
}

bool is_small(const Scene& scene, const Lines& lines) {
  const auto is_drawn = [](const Line& line) { return !line.listed && line.from != line.to; };
  return is_small(scene) || (scene.states.size() <= most_small_states &&
                             std::ranges::count_if(lines.all, is_drawn) <= most_small_lines);
}

}  // namespace decant
