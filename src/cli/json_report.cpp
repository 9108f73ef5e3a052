#include "base/escape.hpp"
#include "cli/report.hpp"
#include "core/values/changes.hpp"
#include "export/walk.hpp"

// A solution can have millions of steps, so the report is streamed and never held as a tree.
namespace decant::cli {
namespace {

template <class Range, class Write>
void write_each(Writer& out, const Range& items, std::string_view separator, Write write) {
  for (const auto& item : items) {
    if (&item != items.data()) out << separator;
    write(item);
  }
}

void write_texts(Writer& out, const std::vector<std::string>& texts) {
  out << '[';
  write_each(out, texts, ", ", [&](const std::string& text) { out << escape::json(text); });
  out << ']';
}

/// `before` is the state that the first step leaves, or the first step's own.
void write_steps(const Report& report, const std::vector<Step>& steps, StateId before, Writer& out) {
  const StateSpace& space = report.space;
  Variables last = space.variables(before);
  out << "[\n  ";
  write_each(out, steps, ",\n  ", [&](const Step& step) {
    Variables variables = space.variables(step.state);
    out << "{\"move\": "
        << (step.move == no_move ? "null" : escape::json(space.model().moves[step.move].name))
        << ", \"label\": " << escape::json(report.text.label(step.state))
        << ", \"state\": " << space.model().json(space.state(step.state))
        << ", \"vars\": " << variables_as_json(variables)
        << ", \"changed\": " << changes_as_json(last, variables) << '}';
    last = std::move(variables);
  });
  out << ']';
}

void write_solution(const Report& report, Writer& out) {
  const Solution& solution = report.solution;
  out << "{\"moves\": " << solution.moves() << ", \"cost\": " << solution.cost.to_string()
      << ", \"count\": " << (solution.count ? escape::json(*solution.count) : "null")
      << ", \"proven\": " << (solution.proven ? "true" : "false") << ", \"steps\": ";
  write_steps(report, solution.steps, solution.steps.front().state, out);
  if (!solution.loop.empty())
    write_steps(report, solution.loop, solution.steps.back().state, out << ", \"loop\": ");
  out << '}';
}

void write_trace(const Report& report, const UserTrace& trace, Writer& out) {
  out << "{\"moves\": " << trace.moves() << ", \"cost\": " << trace.cost.to_string()
      << ", \"reaches_goal\": " << (trace.reaches_goal ? "true" : "false")
      << ", \"first_detour\": " << (trace.first_detour ? std::to_string(*trace.first_detour) : "null")
      << ", \"steps\": ";
  write_steps(report, trace.steps, trace.steps.front().state, out);
  out << '}';
}

void write_listed(const Report& report, const std::vector<StateId>& states, Writer& out) {
  const StateSpace& space = report.space;
  out << '[';
  write_each(out, states, ",", [&](StateId state) {
    out << "\n  {\"id\": ";
    write_id(out, space, state, escape::json);
    out << ", \"label\": " << escape::json(report.text.label(state)) << ", \"depth\": " << space.depth(state)
        << '}';
  });
  out << ']';
}

void write_stats(const Stats& stats, Writer& out) {
  out << "{\"layers\": [";
  write_each(out, stats.layers, ", ", [&](std::size_t states) { out << states; });
  out << "],\n  \"self_loops\": " << stats.self_loops << ", \"one_way\": " << stats.one_way
      << ", \"components\": " << stats.components << ", \"largest_component\": " << stats.largest_component
      << ",\n  \"dead_ends\": " << stats.dead_ends
      << ", \"traps\": " << (stats.traps ? std::to_string(*stats.traps) : "null")
      << ", \"goals\": " << stats.goals << ", \"farthest\": ";
  write_texts(out, stats.farthest);
  if (!stats.amounts.empty()) {
    out << ",\n  \"amounts\": {";
    write_each(out, stats.amounts, ", ", [&](const Measurable& each) {
      out << '"' << each.amount.to_string() << "\": " << each.moves;
    });
    out << '}';
  }
  out << '}';
}

}  // namespace

void write_json_report(const Report& report, Writer& out) {
  const StateSpace& space = report.space;
  const Solution& solution = report.solution;
  const bool solved = solution.outcome == Solution::solved;
  out << "{\"title\": " << escape::json(space.model().about.title) << ", \"states\": " << space.states()
      << ", \"transitions\": " << space.transitions() << ", \"depth\": " << space.depth()
      << ", \"complete\": " << (space.complete() ? "true" : "false") << ",\n \"solved\": "
      << (solved                                      ? "true"
          : solution.outcome == Solution::unreachable ? "false"
                                                      : "null")
      << ", \"reason\": " << (solution.reason.empty() ? "null" : escape::json(solution.reason))
      << ",\n \"solution\": ";
  if (solved) write_solution(report, out);
  if (!solved) out << "null";
  if (solution.trace) write_trace(report, *solution.trace, out << ",\n \"trace\": ");
  if (solution.listed) write_listed(report, *solution.listed, out << ",\n \"listed\": ");
  if (report.groups)
    out << ",\n \"groups\": {\"states\": " << report.groups->states
        << ", \"transitions\": " << report.groups->transitions << '}';
  if (report.stats) {
    out << ",\n \"stats\": ";
    write_stats(*report.stats, out);
  }
  if (!report.notes.empty()) {
    out << ",\n \"notes\": ";
    write_texts(out, report.notes);
  }
  out << "}\n";
}

}  // namespace decant::cli
