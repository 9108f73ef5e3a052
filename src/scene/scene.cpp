#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/summary.hpp"
#include "draw/look.hpp"
#include "scene/kinds.hpp"
#include "scene/lines.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

/// Gives each state's place in the scene.
std::vector<std::uint32_t> add_states(const View& view, Scene& scene) {
  const StateSpace& space = view.space();
  const Solution& solution = view.solution();
  const bool solved = view.shows_solution() && solution.outcome == Solution::solved;
  const StateSet traps = solved && !view.kind().is_best_only() ? find_traps(space, solution) : StateSet();
  std::vector<std::uint32_t> places(space.states());
  scene.states.reserve(view.states());
  view.for_each_state([&](StateId source) {
    places[source] = static_cast<std::uint32_t>(scene.states.size());
    SceneState& state = scene.states.emplace_back();
    state.roles = view.roles(source);
    state.tie = solved && solution.on_best[source] && !solution.on_path[source];
    state.dead_end = space.is_dead_end(source);
    state.trap = !traps.empty() && traps[source];
    state.focus = view.in_focus(source);
    state.source = source;
    state.id = space.id(source);
    state.label = space.label(source);
    state.rank =
        view.kind().id == ViewKind::all ? space.depth(source) : moves_to(space, solution.tree, source);
    if (scene.has_positions) state.position = space.model().position(space.state(source));
    if (!(std::abs(state.position.x) + std::abs(state.position.y) < 1e100))
      fail(Error::bad_input, "the position of {} is not a number below 1e100", quote(state.label));
  });
  return places;
}

void add_links(const View& view, const std::vector<std::uint32_t>& places, Scene& scene) {
  const StateSpace& space = view.space();
  std::vector<Link> transitions;
  transitions.reserve(view.transitions());
  view.for_each_arc([&](const Arc& arc) {
    Link link{.from = places[arc.from], .to = places[arc.to], .move = arc.move};
    if (view.highlights(arc)) {
      link.step = moves_to(space, view.solution().tree, arc.to);
      link.final = !space.is_frontier(arc.to);
      space.for_each_arc(arc.to, [&](const Arc& next) { link.final = link.final && next.to != arc.from; });
    }
    link.tie = view.shows_solution() && link.step == 0 && is_best(space, view.solution(), arc);
    transitions.push_back(link);
  });
  scene.links = merge_opposites(std::move(transitions), scene.states.size());
  for (std::uint32_t i = 0; i < scene.links.size(); ++i)
    if (scene.links[i].step != 0) scene.steps.push_back(i);
  std::ranges::sort(scene.steps, {}, [&](std::uint32_t link) { return scene.links[link].step; });
}

// A state off the path stands beside the step that passes it by first.
void rank_choices(Scene& scene) {
  scene.ranks_are_distances = false;
  for (SceneState& state : scene.states)
    if (!state.roles.solution) state.rank = UINT32_MAX;
  for (const Link& link : scene.links)
    if (SceneState& next = scene.states[link.to]; !next.roles.solution)
      next.rank = std::min(next.rank, scene.states[link.from].rank + 1);
  for (SceneState& state : scene.states)
    if (state.rank == UINT32_MAX) state.rank = 0;
}

void add_kinds(Scene& scene) {
  const Kinds all(*scene.move_table);
  const auto& [names, styles, kinds] = all;
  for (MoveId move = 0; move < kinds.size(); ++move) scene.styles.push_back(all.style_of(move));

  std::vector<bool> used(names.size());
  for (const Link& link : scene.links) {
    if (link.step != 0 || link.undoes != no_link) continue;
    used[kinds[link.move]] = true;
    if (link.both()) used[kinds[link.back]] = true;
  }
  std::vector<std::string_view> plain;
  for (std::size_t kind = 0; kind < names.size(); ++kind) {
    if (used[kind] && styles[kind] == plain_kind) plain.push_back(names[kind]);
    if (used[kind] && styles[kind] != plain_kind)
      scene.kinds.push_back({std::string(names[kind]), styles[kind]});
  }
  if (plain.size() == 1 && !plain.front().empty()) {
    scene.kinds.push_back({std::string(plain.front()), plain_kind});
  } else if (!plain.empty()) {
    scene.kinds.push_back({scene.kinds.empty() ? "move" : "other move", plain_kind});
  }
}

void add_words(const View& view, const std::optional<std::string>& title, Scene& scene) {
  const StateSpace& space = view.space();
  const Solution& solution = view.solution();
  const About& about = space.model().about;
  const bool names_goal = !solution.goal.empty() && !about.title.ends_with(solution.goal);
  scene.heading = valid_utf8(title.value_or(
      about.title + (!names_goal ? "" : (about.title.empty() ? "Reach " : ": reach ") + solution.goal)));
  scene.reading = valid_utf8(trim(about.reading));
  if (!scene.reading.empty() && is_word(scene.reading.back())) scene.reading += '.';
  scene.facts = {counted(space.states(), "state"), counted(space.transitions(), "transition")};
  std::vector<std::string> captions;
  if (!space.avoided().empty()) captions.push_back(fmt::format("Avoiding {}.", space.avoided()));
  if (!space.complete())
    captions.push_back(fmt::format("Explored only to {} from the start.", counted(space.depth(), "move")));
  if (!view.is_whole())
    captions.push_back(fmt::format("Showing {}: {} and {}.", view.caption(), counted(view.states(), "state"),
                                   counted(view.transitions(), "transition")));
  scene.caption = join(captions, " ");
  if (!view.shows_solution()) return;
  if (solution.outcome == Solution::solved)
    scene.facts.push_back(fmt::format("{} solution{}: {}", space.weighted() ? "cheapest" : "shortest",
                                      solution.proven ? "" : " found", length_in_words(space, solution)));
  if (solution.outcome == Solution::unreachable)
    scene.verdict = fmt::format("No solution: {}.", solution.reason);
  if (solution.outcome == Solution::unknown)
    scene.verdict = fmt::format("No solution found: {}.", solution.reason);
}

void add_frames(const StateSpace& space, const Trace& trace, Scene& scene) {
  const std::size_t states = trace.arcs.size() + 1;
  scene.moves = trace.arcs.size();
  for (std::size_t step = 0; step < states; ++step) {
    if (step >= most_frames && step + most_frames < states) step = states - most_frames;
    Frame& frame = scene.frames.emplace_back(make_frame(space, trace.state_after(step)));
    frame.step = step;
    if (step > 0) frame.move = scene.move_text(trace.arcs[step - 1].move);
  }
}

}  // namespace

std::string Scene::move_text(MoveId move) const {
  const Move& entry = (*move_table)[move];
  if (!weighted) return entry.name;
  return fmt::format("{}{}(cost\u00a0{})", entry.name, entry.name.empty() ? "" : " ", entry.cost.to_string());
}

Frame make_frame(const StateSpace& space, StateId state) {
  const Model& model = space.model();
  Frame frame;
  frame.label = space.label(state);
  if (!model.about.capacities.empty()) model.amounts(space.state(state), frame.amounts);
  if (!model.about.has_boards) return frame;
  for (const std::string& row : model.board(space.state(state))) {
    frame.board.push_back(code_points(row));
    if (std::max(frame.board.size(), frame.board.back().size()) > limits::board_side)
      fail(Error::limit, "the board of {} has more than {} rows or columns; draw a smaller one",
           quote(frame.label), limits::board_side);
  }
  return frame;
}

Scene make_scene(const View& view, const std::optional<std::string>& title) {
  const About& about = view.space().model().about;
  Scene scene;
  scene.move_table = &view.space().model().moves;
  scene.weighted = view.space().weighted();
  scene.is_whole = view.is_whole() && view.space().complete();
  scene.follows_solution = view.kind().is_solution();
  scene.only_best = view.kind().is_best_only();
  scene.has_ways_back = view.kind().id == ViewKind::all && view.space().complete();
  scene.has_positions = about.has_positions;
  scene.lattice = about.lattice;
  scene.capacities = about.capacities;
  add_links(view, add_states(view, scene), scene);
  if (view.kind().id == ViewKind::choices) rank_choices(scene);
  add_kinds(scene);
  add_words(view, title, scene);
  if (const std::vector<Trace> traces = view.traces(); !traces.empty())
    add_frames(view.space(), traces.front(), scene);
  return scene;
}

}  // namespace decant
