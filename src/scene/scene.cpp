#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/pictures.hpp"
#include "scene/words.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

/// A group is a trap if all its states are.
StateSet traps_in(const View& view) {
  StateSet traps = find_traps(view.whole().space(), view.whole().solution());
  if (view.reduction() == nullptr || traps.empty()) return traps;
  traps.flip();
  traps = view.reduction()->project(traps);
  traps.flip();
  return traps;
}

// Marks on groups would join up into ways that no state can go.
bool marks_ties(const View& view) { return view.shows_solution() && view.reduction() == nullptr; }

/// Gives each state's place in the scene.
std::vector<std::uint32_t> add_states(const View& view, Scene& scene) {
  const StateSpace& space = view.space();
  const Solution& solution = view.solution();
  const bool solved = view.shows_solution() && solution.outcome == Solution::solved;
  const StateSet traps = solved && !view.kind().is_best_only() ? traps_in(view) : StateSet();
  std::vector<std::uint32_t> places(space.states());
  scene.states.reserve(view.states());
  view.for_each_state([&](StateId source) {
    places[source] = static_cast<std::uint32_t>(scene.states.size());
    SceneState& state = scene.states.emplace_back();
    state.roles = view.roles(source);
    state.tie = marks_ties(view) && solution.on_best[source] && !solution.on_path[source];
    state.dead_end = view.is_dead_end(source);
    state.size = view.size(source);
    state.trap = !traps.empty() && traps[source];
    state.focus = view.in_focus(source);
    state.source = source;
    state.depth = space.depth(source);
    state.id = space.id(source);
    state.label = view.text().label(source);
    if (view.states() <= limits::diagram_transitions || state.stands_out())
      state.text = view.text().brief(source);
    state.rank =
        view.kind().id == ViewKind::all ? space.depth(source) : moves_to(space, solution.tree, source);
    if (scene.has_positions) state.position = space.model().position(space.state(source));
    if (!(std::abs(state.position.x) + std::abs(state.position.y) < 1e100))
      fail(Error::bad_input, "the position of {} is not a number below 1e100", quote(state.label));
  });
  return places;
}

/// Gives the place in the scene of each state's first arc.
std::vector<std::uint32_t> add_arcs(const View& view, const std::vector<std::uint32_t>& places,
                                    Scene& scene) {
  std::vector<std::uint32_t> firsts;
  firsts.reserve(scene.states.size());
  scene.arcs.reserve(view.transitions());
  for (const SceneState& state : scene.states) {
    firsts.push_back(static_cast<std::uint32_t>(scene.arcs.size()));
    view.for_each_arc(state.source, [&](const Arc& arc) {
      const auto traces = static_cast<ArcRoles>(view.roles(arc) & arc_role::taken);
      const bool tie = marks_ties(view) && (traces & arc_role::solution) == 0 &&
                       is_best(view.space(), view.solution(), arc);
      scene.arcs.push_back({places[arc.from], places[arc.to], arc.move, traces, tie, view.count(arc)});
    });
  }
  return firsts;
}

// A state off the path stands beside the step that passes it by first.
void rank_choices(Scene& scene) {
  scene.ranking = Scene::other;
  const auto is_off = [](const SceneState& state) { return !state.roles.solution && !state.roles.trace; };
  for (SceneState& state : scene.states)
    if (is_off(state)) state.rank = UINT32_MAX;
  for (const SceneArc& arc : scene.arcs)
    if (SceneState& next = scene.states[arc.to]; is_off(next))
      next.rank = std::min(next.rank, scene.states[arc.from].rank + 1);
  for (SceneState& state : scene.states)
    if (state.rank == UINT32_MAX) state.rank = 0;
}

void add_trace(const View& view, std::size_t which, const std::vector<std::uint32_t>& places,
               const std::vector<std::uint32_t>& first_arcs, Scene& scene) {
  const StateSpace& space = view.space();
  const Trace& trace = view.traces()[which];
  const Trace& told = view.whole().traces()[which];
  SceneTrace shown{told.is_users,
                   told.arcs.size(),
                   told.stem,
                   told.goal,
                   told.detour,
                   {},
                   frames_of(view.whole(), told),
                   {}};
  for (std::uint32_t step = 0; step < trace.arcs.size(); ++step) {
    const Arc& taken = trace.arcs[step];
    if (!view.shows(taken.from)) continue;
    bool final = !space.is_frontier(taken.to);
    space.for_each_arc(taken.to, [&](const Arc& next) { final = final && next.to != taken.from; });
    std::uint32_t place = first_arcs[places[taken.from]];
    view.for_each_arc(taken.from, [&](const Arc& arc) {
      if (arc.index == taken.index) shown.steps.push_back({place, trace.number_of(step), final});
      ++place;
    });
  }
  scene.traces.push_back(std::move(shown));
}

// A picture tells a state better than its variables do.
void add_chapters(const View& view, Scene& scene) {
  const std::vector<Trace>& traces = view.traces();
  if (traces.empty() || !scene.lead().frames.front().picture.empty()) return;
  const bool is_only_traces =
      view.kind().id == ViewKind::path && std::ranges::all_of(scene.traces, [](const SceneTrace& trace) {
        return trace.steps.size() == trace.moves;
      });
  const auto is_long = [&](const Trace& trace) { return view.text().are_long(trace); };
  const bool lists_several =
      view.text().lists_variables() && view.text().variables(traces.front().start).size() > 1;
  if (!(is_only_traces && lists_several) && std::ranges::none_of(traces, is_long)) return;
  for (std::size_t i = 0; i < traces.size(); ++i)
    scene.traces[i].chapters = chapters_of(view, traces[i], scene.is_wordless);
  const auto is_shown = [&](const Trace& trace) { return view.shows(trace.start); };
  scene.is_sheet =
      is_only_traces && std::ranges::all_of(traces, is_shown) &&
      std::ranges::none_of(scene.traces, [](const SceneTrace& trace) { return trace.chapters.empty(); });
}

}  // namespace

const SceneTrace& Scene::lead() const {
  static const SceneTrace none;
  return traces.empty() ? none : traces.front();
}

std::string with_cost(const Move& move) {
  const std::string_view name = trim(move.name);
  return fmt::format("{}{}(cost\u00a0{})", name, name.empty() ? "" : " ", move.cost.to_string());
}

std::string with_count(std::string name, std::uint32_t count) {
  if (count > 1) name.append(name.empty() ? "\u00d7" : "\u00a0\u00d7").append(grouped(count));
  return name;
}

std::string move_text(const Move& move, bool is_weighted) {
  return is_weighted ? with_cost(move) : std::string(trim(move.name));
}

Scene make_scene(const View& view, const OutputOptions& options, bool may_be_sheet) {
  const About& about = view.space().model().about;
  Scene scene;
  scene.move_table = &view.space().model().moves;
  scene.is_wordless = options.graph_only;
  scene.has_own_accent = !trim(options.accent).empty();
  scene.weighted = view.space().weighted();
  scene.is_whole = view.is_whole() && view.space().complete();
  scene.is_by_distance = view.kind().id != ViewKind::all;
  scene.follows_solution = view.kind().is_solution();
  scene.only_best =
      view.reduction() == nullptr && view.kind().is_best_only() && view.roles_in_use() == arc_role::solution;
  scene.has_ways_back = view.kind().id == ViewKind::all && view.space().complete();
  scene.has_groups = view.reduction() != nullptr;
  scene.has_positions = about.has_positions;
  scene.lattice = about.lattice;
  scene.kinds = Kinds(*scene.move_table);
  if (scene.weighted && view.kind().id != ViewKind::all) scene.ranking = Scene::cheapest_way;
  const std::vector<std::uint32_t> places = add_states(view, scene);
  const std::vector<std::uint32_t> first_arcs = add_arcs(view, places, scene);
  for (std::size_t i = 0; i < view.traces().size(); ++i) add_trace(view, i, places, first_arcs, scene);
  add_chapters(view.whole(), scene);
  scene.is_sheet = scene.is_sheet && may_be_sheet && !options.reveal &&
                   (trim(options.color_by).empty() || lower(trim(options.color_by)) == "none");
  if (view.kind().id == ViewKind::choices) rank_choices(scene);
  add_words(view, options.title, scene);
  if (scene.is_wordless) scene.heading = valid_utf8(options.title.value_or(""));
  add_landmarks(view, scene);
  if (lower(trim(options.labels)) == "pictures") add_pictures(view, scene);
  colour(view, options.color_by, options.reveal.has_value(), scene);
  return scene;
}

}  // namespace decant
