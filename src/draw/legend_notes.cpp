#include "base/text.hpp"
#include "draw/legend.hpp"

namespace decant {
namespace {

std::string how_a_state_reads(const Explained& graph) {
  const Labels& labels = graph.arrangement.labels;
  if (labels.any())
    return labels.used.front().lines.empty() || !graph.scene.pictures.empty() ? "" : graph.scene.reading;
  return graph.arrangement.geometry.lattice ? "Read a state off the axes." : "";
}

std::string on_shape(const Explained& graph) {
  return graph.arrangement.is_shape
             ? "Each dot is a state, and states that are few moves apart lie close together."
             : "";
}

std::string on_walls(const Explained& graph) {
  const std::optional<LatticeGuides>& lattice = graph.arrangement.geometry.lattice;
  if (!lattice || !lattice->has_wall_moves || graph.arrangement.is_named) return {};
  return graph.arrangement.labels.any() ? "Moves along a wall are the arcs outside it, and end in a corner."
                                        : "Moves along a wall share a rail that ends in a corner.";
}

std::string on_winding(const Explained& graph) {
  const Geometry& geometry = graph.arrangement.geometry;
  return geometry.layers && geometry.layers->strips > 1 && !geometry.lines_apart
             ? "The graph winds down the page, turning at each side."
             : "";
}

std::string on_two_way_styles(const Explained& graph) {
  const std::optional<LayerGuides>& layers = graph.arrangement.geometry.layers;
  if (!graph.used.hides_back_kinds) return {};
  if (!layers) return "A two-way line has the style of one of its moves.";
  return fmt::format("A two-way line has the style of its {} move.", layers->strips > 1 ? "onward"
                                                                     : layers->down     ? "downward"
                                                                                        : "rightward");
}

std::string on_ways_back(const Explained& graph) {
  const std::vector<SceneTrace::Step>& steps = graph.scene.lead().steps;
  if (graph.scene.has_groups) return {};  // a way back from a group may not lead from each of its states
  if (graph.arrangement.lines.are_undirected)
    return "Every move works both ways, so one line stands for two transitions.";
  const auto hides_way_back = [&](const SceneTrace::Step& step) {
    return graph.arrangement.lines.all[graph.arrangement.lines.line_of(step.arc)].both_ways;
  };
  if (graph.used.bars || std::ranges::none_of(steps, hides_way_back)) return {};
  const std::string_view whose = graph.scene.traces.size() > 1 ? " of the solution" : "";
  return fmt::format("{}{} can be undone.",
                     std::ranges::all_of(steps, hides_way_back) ? "Each step" : "Some steps", whose);
}

std::string on_lists(const Explained& graph) {
  std::vector<std::uint32_t> hubs;
  for (const Line& line : graph.arrangement.lines.all)
    if (line.listed && line.from != line.to && std::ranges::find(hubs, line.to) == hubs.end())
      hubs.push_back(line.to);
  std::vector<std::string> labels;
  labels.reserve(hubs.size());
  for (const std::uint32_t hub : hubs) labels.push_back(one_line(graph.scene.states[hub].label));
  return hubs.empty() ? ""
                      : fmt::format("Moves to {} are listed in the states that they leave.", listed(labels));
}

std::string on_costs(const Explained& graph) {
  const Arrangement& arrangement = graph.arrangement;
  if (!graph.scene.weighted) return {};
  const bool has_names =
      arrangement.is_named || (!graph.scene.lead().steps.empty() && graph.used.all_steps_named);
  return arrangement.has_only_costs() ? "The number beside a line is its cost."
         : has_names                  ? "The number after a move is its cost."
                                      : "";
}

std::string on_counts(const Explained& graph) {
  const auto has_count = [&](const SceneArc& arc) {
    return arc.count > 1 && (graph.arrangement.is_named || (arc.traces != 0 && graph.used.all_steps_named));
  };
  return !graph.arrangement.has_only_costs() && std::ranges::any_of(graph.scene.arcs, has_count)
             ? "The number after \u00d7 counts the transitions that a move stands for."
             : "";
}

}  // namespace

std::vector<std::string> legend_notes(const Explained& graph) {
  std::vector<std::string> notes;
  for (const auto note_of : {how_a_state_reads, on_shape, on_walls, on_winding, on_two_way_styles, on_lists,
                             on_costs, on_counts, on_ways_back})
    if (std::string note = note_of(graph); !note.empty()) notes.push_back(std::move(note));
  return notes;
}

}  // namespace decant
