#include <algorithm>
#include <numeric>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "core/move_names.hpp"
#include "core/summary.hpp"
#include "export/report/report.hpp"
#include "export/report/text_steps.hpp"

namespace decant {
namespace {

std::string outcome_line(const StateSpace& space, const Solution& solution) {
  const std::string goal = solution.goal.empty() ? "Goal" : "Goal " + solution.goal;
  switch (solution.outcome) {
    case Solution::solved:
      return fmt::format("{}: {}{}", goal, length_in_words(space, solution),
                         solution.proven ? "" : ", the best found so far");
    case Solution::unreachable: return fmt::format("{}: no solution, as {}", goal, solution.reason);
    case Solution::unknown: return fmt::format("{}: not found; {}", goal, solution.reason);
    default:
      return fmt::format("No goal given; the farthest state {} {} from the start",
                         space.complete() ? "is" : "explored is", counted(space.depth(), "move"));
  }
}

// Whoever has no goal yet needs to know what can be asked. Jugs have patterns of their own.
void write_vocabulary(const Report& report, Writer& out) {
  constexpr std::size_t most_moves_named = 12;
  const Variables variables = report.text.variables(0);
  if (variables.empty() || report.space.model().about.checks_patterns) return;
  out << "\nThe variables, at the start\n  " << in_full(variables, 2) << '\n';
  const MoveTable& moves = report.space.model().moves;
  std::vector<std::string> names = move_names(moves);
  for (MoveId move = 0; move < moves.size() && names.size() <= most_moves_named; ++move)
    if (report.space.is_hidden(move) && moves[move].name != "tau") std::erase(names, moves[move].name);
  if (!names.empty() && names.size() <= most_moves_named)
    out << "The moves: " << printable(join(names, ", ")) << '\n';
}

void print_listed(const Report& report, const std::vector<StateId>& states, Writer& out) {
  const StateSpace& space = report.space;
  out << "\nListed: " << counted(states.size(), "state")
      << (states.empty() ? "\n" : ", each with its id and its distance from the start\n");
  const bool is_imported = space.model().about.has_ids;
  std::size_t width = 0;
  for (const StateId state : states) width = std::max(width, columns_in(printable(space.id(state))));
  for (const StateId state : states) {
    const std::string id = printable(space.id(state));
    out << fmt::format("  @{}{}  {:>{}}  {}\n", id, std::string(width - columns_in(id), ' '),
                       space.depth(state), std::to_string(space.depth()).size(),
                       printable(is_imported ? report.text.brief(state) : report.text.label(state)));
  }
}

// A deep graph's layers are summed in runs, so that the chart stays small.
void write_layer_chart(const std::vector<std::size_t>& layers, Writer& out) {
  constexpr std::size_t most_rows = 32;
  constexpr std::size_t longest_bar = 40;
  const std::size_t run = (layers.size() + most_rows - 1) / most_rows;
  std::vector<std::pair<std::string, std::size_t>> rows;
  for (std::size_t first = 0; first < layers.size(); first += run) {
    const std::size_t end = std::min(first + run, layers.size());
    rows.emplace_back(end == first + 1 ? grouped(first) : grouped(first) + '-' + grouped(end - 1),
                      std::accumulate(layers.data() + first, layers.data() + end, std::size_t{0}));
  }
  std::size_t most = 1;
  std::size_t name_width = 0;
  for (const auto& [name, states] : rows) {
    most = std::max(most, states);
    name_width = std::max(name_width, name.size());
  }
  out << "\nStates at each distance from the start\n";
  for (const auto& [name, states] : rows) {
    out << fmt::format("  {:>{}}  {:>{}} ", name, name_width, grouped(states), grouped(most).size());
    const std::size_t bar = most <= longest_bar ? states : (states * longest_bar + most - 1) / most;
    for (std::size_t i = 0; i < bar; ++i) out << "\u2588";
    out << '\n';
  }
}

std::string amounts_in_words(const std::vector<Measurable>& amounts) {
  constexpr std::size_t most_shown = 24;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(amounts.size(), most_shown); ++i)
    parts.push_back(fmt::format("{} ({})", amounts[i].amount.to_string(), amounts[i].moves));
  if (amounts.size() > most_shown)
    parts.push_back(fmt::format("and {} more, which --json lists", grouped(amounts.size() - most_shown)));
  return join(parts, ", ");
}

void print_stats(const Stats& stats, Writer& out) {
  write_layer_chart(stats.layers, out);
  const auto row = [&](std::string_view name, const std::string& value) {
    out << fmt::format("{:<24}{}\n", name, value);
  };
  out << '\n';
  row("Self-loops", grouped(stats.self_loops));
  row("One-way transitions", grouped(stats.one_way));
  row("Strong components", fmt::format("{} (the largest has {})", grouped(stats.components),
                                       counted(stats.largest_component, "state")));
  row("Dead ends", grouped(stats.dead_ends));
  row("Goal states", grouped(stats.goals));
  if (stats.traps) row("Traps", grouped(*stats.traps));
  std::vector<std::string> farthest;
  std::ranges::transform(stats.farthest, std::back_inserter(farthest), printable);
  if (stats.layers.back() > farthest.size())
    farthest.push_back(fmt::format("and {} more", grouped(stats.layers.back() - farthest.size())));
  row("Farthest", join(farthest, "; "));
  if (!stats.amounts.empty()) row("Amounts (fewest moves)", amounts_in_words(stats.amounts));
}

}  // namespace

void write_text_report(const Report& report, Writer& out) {
  const bool colour = report.options.colour;
  const StateSpace& space = report.space;
  const std::string& title = space.model().about.title;
  out << (colour ? "\x1b[1m" : "") << printable(title) << (colour ? "\x1b[0m" : "")
      << (title.empty() ? "" : ": ") << counted(space.states(), "state") << ", "
      << counted(space.transitions(), "transition");
  if (!space.complete()) out << " (incomplete: explored to depth " << space.depth() << ')';
  if (const auto& groups = report.groups)
    out << fmt::format("\nBy {}: {}, {}", printable(groups->basis), counted(groups->states, "group"),
                       counted(groups->transitions, "transition"));
  const std::string_view tint = report.solution.outcome == Solution::solved    ? "\x1b[32m"
                                : report.solution.outcome == Solution::no_goal ? ""
                                                                               : "\x1b[33m";
  out << '\n'
      << (colour ? tint : "") << printable(outcome_line(space, report.solution))
      << (colour ? "\x1b[0m\n" : "\n");
  if (report.solution.outcome == Solution::no_goal && !report.solution.trace) write_vocabulary(report, out);
  for (const Trace& trace : traces_of(report.solution)) {
    if (trace.is_users) out << "\nTrace: " << trace_in_words(space, report.solution) << '\n';
    print_steps(report, trace, out);
  }
  if (report.solution.listed) print_listed(report, *report.solution.listed, out);
  if (report.options.stats) print_stats(*report.options.stats, out);
  const std::vector<std::string>& files = report.options.files;
  if (!report.notes.empty() || !files.empty()) out << '\n';
  for (const std::string& note : report.notes) out << printable(note) << '\n';
  if (!files.empty()) out << "Wrote " << printable(listed(files)) << '\n';
}

}  // namespace decant
