#include "explorer/page_data.hpp"

#include <ranges>
#include <set>

#include "base/text.hpp"
#include "explorer/page_colourings.hpp"
#include "explorer/page_figure.hpp"
#include "explorer/page_records.hpp"
#include "explorer/page_ways.hpp"
#include "explorer/unsolved.hpp"

namespace decant {
namespace {

/// Those that the page paints with itself.
constexpr std::array<std::pair<std::string_view, Ink>, 12> named_inks{{
    {"page", Ink::page},
    {"panel", Ink::panel},
    {"text", Ink::text},
    {"muted", Ink::muted},
    {"grey", Ink::grey},
    {"divider", Ink::divider},
    {"gold", Ink::gold},
    {"paleGold", Ink::pale_gold},
    {"onGold", Ink::on_gold},
    {"amber", Ink::amber},
    {"blue", Ink::blue},
    {"purple", Ink::purple},
}};

void write_style(const Style& style, const OutputOptions& options, JsonWriter& json) {
  json.field("font", style.type.family);
  json.field("theme", options.theme.empty() ? "auto" : style.theme.name);
  json.key("palettes").array(std::array{&style.light, &style.dark}, [&](const Palette* palette) {
    json.array(std::views::iota(std::size_t{0}, ink_count),
               [&](std::size_t ink) { json.value((*palette)[static_cast<Ink>(ink)]); });
  });
  json.key("inks").object([&] {
    for (const auto& [name, ink] : named_inks) json.field(name, static_cast<int>(ink));
  });
}

void write_setting(const View& view, const Scene& scene, JsonWriter& json) {
  const StateSpace& space = view.whole().space();
  const About& about = space.model().about;
  json.field("heading", scene.heading);
  json.field("facts", join(scene.facts, " \u00b7 "));
  json.field("caption", scene.caption);
  json.field("stateCount", scene.states.size());
  json.field("isExercise", !view.shows_solution());
  json.field("isWeighted", space.weighted());
  json.field("isComplete", space.complete());
  json.field("isWhole", view.is_whole());
  json.field("hasIds", about.has_ids);
  json.field("hasBoards", about.has_boards);
  json.field("hasJugs", about.checks_patterns && view.whole().text().shown_names().empty());
  json.field("labelsAreVariables", view.whole().text().lists_variables());
  if (scene.has_groups) json.column("sizes", scene.states, &SceneState::size);
}

void write_answer(const View& view, JsonWriter& json) {
  constexpr std::array<std::string_view, 4> outcomes{"no goal", "solved", "unreachable", "unknown"};
  const Solution& solution = view.whole().solution();
  json.field("outcome", outcomes[solution.outcome]);
  json.field("goal", valid_utf8(solution.goal));
  json.field("reason", solution.reason);
  if (solution.outcome != Solution::solved) return;
  json.key("best").object([&] {
    json.field("moves", solution.moves());
    json.field("cost", solution.cost);
    json.field("isProven", solution.proven);
  });
}

void write_moves(const View& view, const Scene& scene, const std::vector<MoveId>& used, JsonWriter& json) {
  const std::vector<bool>& goal_moves = view.solution().goal_moves;
  json.field("hasGoalMoves", !view.whole().solution().goal_moves.empty());
  std::set<std::uint8_t> kinds;
  json.objects("moves", used, [&](MoveId move) {
    json.field("name", trim((*scene.move_table)[move].name));
    json.field("cost", (*scene.move_table)[move].cost);
    json.field("kind", static_cast<int>(*kinds.insert(scene.kinds.of_move[move]).first));
    if (!goal_moves.empty() && goal_moves[move]) json.field("finishes", true);
  });
  json.objects("kinds", kinds, [&](std::uint8_t kind) {
    json.field("kind", static_cast<int>(kind));
    json.field("name", scene.kinds.names[kind]);
    json.field("ink", static_cast<int>(kind_styles[kind].ink));
  });
}

void write_arcs(const View& view, const Scene& scene, JsonWriter& json) {
  std::vector<std::size_t> degrees(scene.states.size());
  for (const SceneArc& arc : scene.arcs) ++degrees[arc.from];
  json.column("degrees", degrees);
  json.column("strides", scene.arcs,
              [](const SceneArc& arc) { return static_cast<long long>(arc.to) - arc.from; });
  std::vector<MoveId> used;
  std::vector<std::size_t> numbers(scene.move_table->size(), SIZE_MAX);
  json.column("moveOf", scene.arcs, [&](const SceneArc& arc) {
    if (numbers[arc.move] == SIZE_MAX) {
      numbers[arc.move] = used.size();
      used.push_back(arc.move);
    }
    return numbers[arc.move];
  });
  write_moves(view, scene, used, json);
  if (scene.has_groups) json.column("counts", scene.arcs, &SceneArc::count);
  if (view.is_whole()) return;
  const StateSpace& space = view.space();
  json.column("allOut", scene.states,
              [&](const SceneState& state) { return space.arcs_from(state.source).size(); });
  json.column("allIn", scene.states,
              [&](const SceneState& state) { return space.arcs_into(state.source).size(); });
}

}  // namespace

void write_page_data(const View& view, const Figure& figure, const OutputOptions& options, Writer& out) {
  const Scene& scene = figure.scene;
  const std::vector<Trace> traces = traces_of(view.whole().solution());
  const Records records(view, scene, traces);
  PageShapes shapes;
  JsonWriter json(out, JsonWriter::tight);
  json.begin_object();
  write_style(figure.style, options, json);
  write_setting(view, scene, json);
  write_answer(view, json);
  write_arcs(view, scene, json);
  write_page_records(view, scene, records, figure.style.type, shapes, json);
  write_page_ways(view, scene, records, json);
  write_page_traces(view, scene, records, traces, json);
  write_page_colourings(view, scene, json);
  json.key("figure").object([&] { write_page_figure(figure, shapes, json); });
  json.field("figureTells", tells_solution(view));
  if (const std::optional<Figure> unsolved = unsolved_figure(view, figure, options))
    json.key("unsolved").object([&] { write_page_figure(*unsolved, shapes, json); });
  shapes.write_looks(json);
  json.end_object();
}

}  // namespace decant
