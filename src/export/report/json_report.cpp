#include "base/json_writer.hpp"
#include "core/values/changes.hpp"
#include "export/report/report.hpp"
#include "export/walk.hpp"

// A solution can have millions of steps, so the report is streamed and never held as a tree.
namespace decant {
namespace {

constexpr std::size_t outer_indent = 1;
constexpr std::size_t inner_indent = 2;

/// `before` is the state that the first step leaves, or the first step's own.
void write_step_list(const Report& report, const std::vector<Step>& steps, StateId before, JsonWriter& json) {
  const StateSpace& space = report.space;
  Variables last = space.variables(before);
  json.array(steps, [&](const Step& step) {
    Variables variables = space.variables(step.state);
    json.new_line(inner_indent).begin_object();
    json.key("move");
    step.move == no_move ? json.null() : json.value(space.model().moves[step.move].name);
    json.field("label", report.text.label(step.state));
    json.key("state").raw(space.model().json(space.state(step.state)));
    write_variables(json.key("vars"), variables);
    write_changes(json.key("changed"), last, variables);
    json.end_object();
    last = std::move(variables);
  });
}

void write_solution(const Report& report, JsonWriter& json) {
  const Solution& solution = report.solution;
  if (solution.outcome != Solution::solved) return json.null();
  json.object([&] {
    json.field("moves", solution.moves());
    json.field("cost", solution.cost);
    json.field("count", solution.count);
    json.field("proven", solution.proven);
    write_step_list(report, solution.steps, solution.steps.front().state, json.key("steps"));
    if (!solution.loop.empty())
      write_step_list(report, solution.loop, solution.steps.back().state, json.key("loop"));
  });
}

void write_trace(const Report& report, const UserTrace& trace, JsonWriter& json) {
  json.object([&] {
    json.field("moves", trace.moves());
    json.field("cost", trace.cost);
    json.field("reaches_goal", trace.reaches_goal);
    json.field("first_detour", trace.first_detour);
    write_step_list(report, trace.steps, trace.steps.front().state, json.key("steps"));
  });
}

void write_listed(const Report& report, const std::vector<StateId>& states, JsonWriter& json) {
  json.array(states, [&](StateId state) {
    json.new_line(inner_indent).object([&] {
      report.space.model().about.has_ids ? json.field("id", report.space.id(state)) : json.field("id", state);
      json.field("label", report.text.label(state));
      json.field("depth", report.space.depth(state));
    });
  });
}

void write_stats(const Stats& stats, JsonWriter& json) {
  json.object([&] {
    json.column("layers", stats.layers);
    json.new_line(inner_indent).field("self_loops", stats.self_loops);
    json.field("one_way", stats.one_way);
    json.field("components", stats.components);
    json.field("largest_component", stats.largest_component);
    json.new_line(inner_indent).field("dead_ends", stats.dead_ends);
    json.field("traps", stats.traps);
    json.field("goals", stats.goals);
    json.column("farthest", stats.farthest);
    if (stats.amounts.empty()) return;
    json.new_line(inner_indent).key("amounts").object([&] {
      for (const Measurable& each : stats.amounts) json.field(each.amount.to_string(), each.moves);
    });
  });
}

}  // namespace

void write_json_report(const Report& report, Writer& out) {
  const StateSpace& space = report.space;
  const Solution& solution = report.solution;
  JsonWriter json(out);
  const auto line = [&](JsonKey name) -> JsonWriter& { return json.new_line(outer_indent).key(name); };
  json.begin_object();
  json.field("title", space.model().about.title);
  json.field("states", space.states());
  json.field("transitions", space.transitions());
  json.field("depth", space.depth());
  json.field("complete", space.complete());
  const bool is_decided = solution.outcome == Solution::solved || solution.outcome == Solution::unreachable;
  is_decided ? line("solved").value(solution.outcome == Solution::solved) : line("solved").null();
  solution.reason.empty() ? json.key("reason").null() : json.field("reason", solution.reason);
  write_solution(report, line("solution"));
  if (solution.trace) write_trace(report, *solution.trace, line("trace"));
  if (solution.listed) write_listed(report, *solution.listed, line("listed"));
  if (report.groups)
    line("groups").object([&] {
      json.field("states", report.groups->states);
      json.field("transitions", report.groups->transitions);
    });
  if (report.options.stats) write_stats(*report.options.stats, line("stats"));
  if (!report.notes.empty()) json.new_line(outer_indent).column("notes", report.notes);
  json.end_object();
  out << '\n';
}

}  // namespace decant
