#include "export/report/text_steps.hpp"

#include <algorithm>

#include "core/values/changes.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::size_t widest_name = 40;
constexpr std::size_t widest_step = 120;  // past which each change has a line of its own

/// The column of the moves' names, each padded to its width. The last is for the start.
std::vector<std::string> name_column(const StateSpace& space, const Trace& trace) {
  const MoveTable& moves = space.model().moves;
  std::vector<std::string> names(moves.size());
  names.emplace_back("start");
  std::size_t width = names.back().size();
  for (const Arc& arc : trace.arcs) {
    std::string& name = names[arc.move];
    if (!name.empty()) continue;
    name = moves[arc.move].name.empty() ? "-" : printable(moves[arc.move].name);
    if (space.weighted()) name += fmt::format(" (cost {})", moves[arc.move].cost.to_string());
    width = std::max(width, std::min(columns_in(name), widest_name));
  }
  for (std::string& name : names)
    if (!name.empty()) name.append(width + 3 - std::min(columns_in(name), width), ' ');
  return names;
}

std::string in_words(const std::vector<Change>& changes, std::size_t indent) {
  std::vector<std::string> parts;
  parts.reserve(changes.size());
  for (const Change& change : changes)
    parts.push_back(printable(fmt::format("{} {} \u2192 {}", change.path, change.before, change.after)));
  const std::string line = parts.empty() ? "(none of these changes)" : join(parts, ";  ");
  return indent + columns_in(line) <= widest_step ? line : join(parts, '\n' + std::string(indent, ' '));
}

}  // namespace

std::string in_full(const Variables& variables, std::size_t indent) {
  std::vector<std::string> lines;
  lines.reserve(variables.size());
  for (const Variable& variable : variables) lines.push_back(printable(as_lines({variable})));
  return join(lines, '\n' + std::string(indent, ' '));
}

void print_steps(const Report& report, const Trace& trace, Writer& out) {
  const std::vector<std::string> names = name_column(report.space, trace);
  const std::string blanks(std::to_string(trace.arcs.size()).size(), ' ');
  const std::size_t indent = blanks.size() + 2 + names.back().size();
  const bool tells_changes = report.text.are_long(trace);
  Variables last;
  out << '\n';
  for (std::size_t step = 0; step <= trace.arcs.size(); ++step) {
    if (step == trace.stem + 1) out << blanks << "  and then, again and again:\n";
    const std::string number = step == 0 ? "" : std::to_string(step);
    out << std::string_view(blanks).substr(number.size()) << number << "  "
        << (step == 0 ? names.back() : names[trace.arcs[step - 1].move]);
    if (tells_changes) {
      Variables variables = report.text.variables(trace.state_after(step));
      out << (step == 0 ? in_full(variables, indent) : in_words(changes_between(last, variables), indent));
      last = std::move(variables);
    } else {
      out << printable(report.text.label(trace.state_after(step)));
    }
    out << (step == trace.detour ? "   \u2190 first detour\n" : "\n");
  }
}

}  // namespace decant
