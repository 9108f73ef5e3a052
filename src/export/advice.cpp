#include "export/advice.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/arrange/layouts.hpp"
#include "transform/telling_variables.hpp"

namespace decant {
namespace {

// More lines make a poster, not a figure.
constexpr std::ptrdiff_t most_worth_labels = 400;
constexpr std::ptrdiff_t most_worth_names = 200;
constexpr std::size_t most_transitions_named = 1000;
constexpr std::size_t most_worth_trying = 400;  // states in a part
constexpr std::size_t widest_focus = 3;
constexpr std::size_t most_in_wide_focus = 25;
constexpr std::size_t most_in_close_focus = 60;
constexpr std::size_t most_groups = 16;
constexpr std::size_t most_group_transitions = 60;
constexpr double readable_pitch = 12;  // of a lattice, whose axes then tell each state

bool labels_every_state(const Figure& figure) {
  return figure.arrangement.labels.all && !figure.arrangement.labels.are_cut;
}

bool would_label(const Job& job, const Reduction* reduction, const OutputOptions& options,
                 std::size_t most_states) {
  try {
    const View view(job.view.whole().space(), job.view.whole().solution(), options, reduction);
    std::vector<std::string> warnings;
    return view.states() > 1 && view.states() <= most_states &&
           labels_every_state(make_figure(make_scene(view, options), job.style, options, warnings));
  } catch (const Error&) {  // then it is no advice
    return false;
  }
}

std::string for_shell(const std::string& word) {
  const bool is_plain = std::ranges::all_of(
      word, [](char c) { return is_word(c) || c == '@' || c == '-' || c == '.' || c == ','; });
  return is_plain ? word : fmt::format("'{}'", fmt::join(split(word, "'"), "'\\''"));
}

/// A part of the graph whose states all have room: the solution, or else what is near one end.
std::string part_to_draw(const Job& job, const Scene& scene) {
  OutputOptions options = job.options;
  if (!options.focus.empty()) {
    for (options.radius = std::min(options.radius, widest_focus + 1); options.radius-- > 1;)
      if (would_label(job, job.reduction.get(), options, most_worth_trying))
        return fmt::format("--radius {}", options.radius);
    return {};
  }
  options.view = "path";
  if (!scene.traces.empty() && job.view.kind().id != ViewKind::path &&
      would_label(job, job.reduction.get(), options, most_worth_trying))
    return "--view path";
  options.view = job.options.view;
  for (const SceneState* centre : {&scene.states.front(), &scene.states.back()})
    for (const std::size_t radius : {2U, 1U}) {
      const StateId state = job.reduction ? job.reduction->members(centre->source).front() : centre->source;
      options.focus = {"@" + job.view.whole().space().id(state)};
      options.radius = radius;
      if (would_label(job, job.reduction.get(), options,
                      radius > 1 ? most_in_wide_focus : most_in_close_focus))
        return fmt::format("--focus {} --radius {}", for_shell(options.focus.front()), radius);
    }
  return {};
}

/// Jugs and boards have variables too, but are better told by their pictures.
std::string groups_to_draw(const Job& job) {
  const View& view = job.view;
  const About& about = view.space().model().about;
  if (job.reduction || !view.is_whole() || !about.has_variables || about.has_boards ||
      !about.capacities.empty())
    return {};
  OutputOptions options = job.options;
  for (std::vector<std::string>& names : telling_variables(view.space())) {
    options.group_by = std::move(names);
    try {
      const Reduction groups(view.space(), view.solution(), options);
      if (groups.space().transitions() <= most_group_transitions &&
          would_label(job, &groups, options, most_groups))
        return "--group-by " + for_shell(join(options.group_by, ","));
    } catch (const Error&) {  // a name that no option can spell
      continue;
    }
  }
  return {};
}

}  // namespace

std::string advise(const Job& job) {
  const Figure* figure = job.figure_if_made();
  if (figure == nullptr || figure->scene.states.empty() ||
      find_row(labellings(), "labels", job.options.labels).value != Labelling::automatic)
    return {};
  const Arrangement& arrangement = figure->arrangement;
  const Scene& scene = figure->scene;
  if (arrangement.geometry.lattice && arrangement.geometry.spacing > readable_pitch) return {};

  std::vector<std::string> ways;
  const bool may_grow = !job.options.width && !job.options.height;
  if (!may_grow && is_small(scene)) ways.emplace_back("a smaller --font-size");
  const bool is_own_layout = lower(trim(job.options.layout)) == "auto" || arrangement.geometry.layers;
  const auto lines =
      std::ranges::count_if(arrangement.lines.all, [](const Line& line) { return line.from != line.to; });
  if (scene.arcs.size() <= most_transitions_named &&
      lines <= (labels_every_state(*figure) ? most_worth_names : most_worth_labels))
    ways.push_back(fmt::format("{}--labels all{}", is_own_layout ? "" : "--layout diagram ",
                               may_grow ? "" : " with no --width or --height"));
  if (labels_every_state(*figure)) {
    const auto lacks_name = [&](const SceneArc& arc) {
      return (arc.traces == 0 || !figure->names_steps) && !trim((*scene.move_table)[arc.move].name).empty();
    };
    const bool lacks_names =
        !arrangement.is_named && !scene.has_positions && std::ranges::any_of(scene.arcs, lacks_name);
    return lacks_names && !ways.empty()
               ? fmt::format("The figure has no room to name every move; try {}.", join(ways, " or "))
               : "";
  }
  // Trying a part would run one of Graphviz's engines again.
  const bool may_try = is_own_layout || arrangement.geometry.lattice || arrangement.is_shape;
  if (std::string groups = may_try ? groups_to_draw(job) : ""; !groups.empty())
    ways.insert(ways.begin(), std::move(groups));
  if (std::string part = may_try ? part_to_draw(job, scene) : ""; !part.empty())
    ways.push_back(std::move(part));
  if (ways.empty()) return {};
  return fmt::format("The figure has no room to label every state; try {}.", join(ways, " or "));
}

}  // namespace decant
