#include "explorer/page_data.hpp"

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

void write_style(const Style& style, const OutputOptions& options, Fields& fields) {
  fields.text("font", style.type.family);
  fields.text("theme", options.theme.empty() ? "auto" : style.theme.name);
  Writer& out = fields.open("palettes");
  write_array(out, std::array{&style.light, &style.dark}, [&](const Palette* palette) {
    write_array(out, palette->colours, [&](std::string_view colour) { out << escape::json(colour); });
  });
  fields.object("inks", [](Fields& inks) {
    for (const auto& [name, ink] : named_inks) inks.open(name) << static_cast<int>(ink);
  });
}

void write_setting(const View& view, const Scene& scene, Fields& fields) {
  const StateSpace& space = view.whole().space();
  const About& about = space.model().about;
  fields.text("heading", scene.heading);
  fields.text("facts", join(scene.facts, " \u00b7 "));
  fields.text("caption", scene.caption);
  fields.open("stateCount") << scene.states.size();
  fields.flag("isExercise", !view.shows_solution());
  fields.flag("isWeighted", space.weighted());
  fields.flag("isComplete", space.complete());
  fields.flag("isWhole", view.is_whole());
  fields.flag("hasIds", about.has_ids);
  fields.flag("hasBoards", about.has_boards);
  fields.flag("hasJugs", about.checks_patterns && view.whole().text().shown_names().empty());
  fields.flag("labelsAreVariables", view.whole().text().lists_variables());
  if (scene.has_groups) fields.column("sizes", scene.states, &SceneState::size);
}

void write_answer(const View& view, Fields& fields) {
  constexpr std::array<std::string_view, 4> outcomes{"no goal", "solved", "unreachable", "unknown"};
  const Solution& solution = view.whole().solution();
  fields.text("outcome", outcomes[solution.outcome]);
  fields.text("goal", valid_utf8(solution.goal));
  fields.text("reason", solution.reason);
  if (solution.outcome != Solution::solved) return;
  fields.object("best", [&](Fields& best) {
    best.open("moves") << solution.moves();
    best.open("cost") << solution.cost.to_string();
    best.flag("isProven", solution.proven);
  });
}

void write_moves(const View& view, const Scene& scene, const std::vector<MoveId>& used, Fields& fields) {
  const std::vector<bool>& goal_moves = view.solution().goal_moves;
  fields.flag("hasGoalMoves", !view.whole().solution().goal_moves.empty());
  std::set<std::uint8_t> kinds;
  fields.objects("moves", used, [&](Fields& own, MoveId move) {
    own.text("name", trim((*scene.move_table)[move].name));
    own.open("cost") << (*scene.move_table)[move].cost.to_string();
    own.open("kind") << static_cast<int>(*kinds.insert(scene.kinds.of_move[move]).first);
    if (!goal_moves.empty() && goal_moves[move]) own.flag("finishes", true);
  });
  fields.objects("kinds", kinds, [&](Fields& own, std::uint8_t kind) {
    own.open("kind") << static_cast<int>(kind);
    own.text("name", scene.kinds.names[kind]);
    own.open("ink") << static_cast<int>(kind_styles[kind].ink);
  });
}

void write_arcs(const View& view, const Scene& scene, Fields& fields) {
  std::vector<std::size_t> degrees(scene.states.size());
  for (const SceneArc& arc : scene.arcs) ++degrees[arc.from];
  fields.column("degrees", degrees);
  fields.column("strides", scene.arcs,
                [](const SceneArc& arc) { return static_cast<long long>(arc.to) - arc.from; });
  std::vector<MoveId> used;
  std::vector<std::size_t> numbers(scene.move_table->size(), SIZE_MAX);
  fields.column("moveOf", scene.arcs, [&](const SceneArc& arc) {
    if (numbers[arc.move] == SIZE_MAX) {
      numbers[arc.move] = used.size();
      used.push_back(arc.move);
    }
    return numbers[arc.move];
  });
  write_moves(view, scene, used, fields);
  if (scene.has_groups) fields.column("counts", scene.arcs, &SceneArc::count);
  if (view.is_whole()) return;
  const StateSpace& space = view.space();
  fields.column("allOut", scene.states,
                [&](const SceneState& state) { return space.arcs_from(state.source).size(); });
  fields.column("allIn", scene.states,
                [&](const SceneState& state) { return space.arcs_into(state.source).size(); });
}

}  // namespace

void write_page_data(const View& view, const Figure& figure, const OutputOptions& options, Writer& out) {
  const Scene& scene = figure.scene;
  const std::vector<Trace> traces = traces_of(view.whole().solution());
  const Records records(view, scene, traces);
  PageShapes shapes;
  Fields fields(out);
  write_style(figure.style, options, fields);
  write_setting(view, scene, fields);
  write_answer(view, fields);
  write_arcs(view, scene, fields);
  write_page_records(view, scene, records, figure.style.type, shapes, fields);
  write_page_ways(view, scene, records, fields);
  write_page_traces(view, scene, records, traces, fields);
  write_page_colourings(view, scene, fields);
  fields.object("figure", [&](Fields& own) { write_page_figure(figure, shapes, own); });
  fields.flag("figureTells", tells_solution(view));
  if (const std::optional<Figure> unsolved = unsolved_figure(view, figure, options))
    fields.object("unsolved", [&](Fields& own) { write_page_figure(*unsolved, shapes, own); });
  shapes.write_looks(fields);
  fields.close();
}

}  // namespace decant
