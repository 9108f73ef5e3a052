#include "scene/measure.hpp"

#include <numbers>

namespace decant {
namespace {

// A trace that comes back to a state cannot run straight past that point.
void mark_spine(const Scene& scene, const Lines& lines, std::vector<LineSize>& sizes) {
  std::vector<bool> passed(scene.states.size());
  for (const SceneTrace::Step& step : scene.lead().steps) {
    const SceneArc& arc = scene.arcs[step.arc];
    passed[arc.from] = true;
    if (passed[arc.to]) return;
    sizes[lines.line_of(step.arc)].spine = true;
  }
}

}  // namespace

std::vector<StateSize> measure_states(const Scene& scene, const Labels& labels) {
  std::vector<StateSize> sizes;
  sizes.reserve(scene.states.size());
  for (const SceneState& state : scene.states) {
    const Label* label = labels.of(sizes.size());
    sizes.push_back({label != nullptr ? labels.extent(state, label) : Outline{}, state.rank,
                     state.roles.start, scene.lead().is_users ? state.roles.trace : state.roles.solution});
  }
  return sizes;
}

std::vector<LineSize> measure_lines(const Scene& scene, const Lines& lines, const Names& names,
                                    const Typography& type) {
  std::vector<LineSize> sizes;
  sizes.reserve(lines.all.size());
  for (const Line& line : lines.all)
    sizes.push_back({.from = line.from,
                     .to = line.to,
                     .both_ways = line.both_ways,
                     .twin = line.twin,
                     .heavy = line.traces != 0,
                     .notable = line.traces != 0 || line.tie,
                     .listed = line.listed});
  for (std::size_t i = 0; i < names.size(); ++i) {
    sizes[i].name = names[i].half;
    sizes[i].badge = badges_half(type, names[i].badges);
  }
  mark_spine(scene, lines, sizes);
  return sizes;
}

void make_room_for_ends(const Lines& lines, double apart, Labels& labels) {
  constexpr double usable_share = 0.62;  // of an outline: its lines mostly leave by one end
  std::vector<double> ends(labels.places.size());
  for (const Line& line : lines.all)
    for (const std::uint32_t state : {line.from, line.to}) ends[state] += line.listed ? 0 : 1;
  for (std::size_t state = 0; state < ends.size(); ++state) {
    Outline& outline = labels.used[labels.places[state]].outline;
    const double perimeter =
        4 * (outline.half.x + outline.half.y) - outline.corner * (8 - 2 * std::numbers::pi);
    const double lack = ends[state] * apart / usable_share - perimeter;
    if (lack <= 0) continue;
    const bool is_circle = outline.corner == outline.half.x;
    outline = is_circle ? outline.grown(lack / (2 * std::numbers::pi))
                        : Outline{outline.half + Point{lack / 4, 0}, outline.corner};
  }
}

}  // namespace decant
