#include <algorithm>
#include <charconv>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/values/notation.hpp"
#include "sources/input.hpp"

namespace decant {
namespace {

/// A line that opens a state of TLC's error trace: `State 2: <Fill line 6, col 1 to ...>`, without the first
/// word in its tool mode, or `Back to state 2: <...>`.
struct Heading {
  std::size_t number = 0;
  std::string_view action;
  bool goes_back = false;
  bool stutters = false;
};

std::optional<Heading> heading_in(std::string_view line) {
  constexpr std::string_view back = "Back to state";
  Heading heading;
  const auto take = [&](std::string_view words) {
    const bool has = line.starts_with(words);
    if (has) line = trim(line.substr(words.size()));
    return has;
  };
  heading.goes_back = take(back);
  take("State ");
  const auto [end, fault] = std::from_chars(line.begin(), line.end(), heading.number);
  line = {end, line.end()};
  if (fault != std::errc() || !take(":")) return {};
  heading.goes_back |= take(back);
  take(":");
  heading.stutters = take("Stuttering");
  if (!take("<") && !heading.stutters && !heading.goes_back) return {};
  heading.action = line.substr(0, std::min(line.rfind(" line ", line.find(", col ")), line.rfind('>')));
  return heading;
}

std::vector<TraceStep> read_as_tlc(const std::string& file, const std::vector<std::string_view>& lines) {
  std::vector<TraceStep> steps;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::optional<Heading> heading = heading_in(trim(lines[at]));
    if (!heading || heading->stutters) continue;
    TraceStep step{std::string(heading->action), {}, {file, at + 1}};
    if (heading->goes_back ? heading->number - 1 >= steps.size() : heading->number != steps.size() + 1)
      throw Error(Error::bad_input, "this state is out of order; keep one whole error trace in the file",
                  step.place);
    std::string label;
    for (; !heading->goes_back && at + 1 < lines.size(); ++at) {
      const std::string_view line = lines[at + 1];
      if (trim(line).empty() || line.starts_with("@!@!@") || heading_in(trim(line))) break;
      label.append(trim(line)).append("\n");
    }
    step.variables = heading->goes_back ? steps[heading->number - 1].variables : read_variables(label);
    if (step.variables.empty())
      throw Error(Error::bad_input, "expected this state's variables on the lines that follow", step.place);
    steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace

std::vector<TraceStep> read_trace(Source source) {
  Input input(std::move(source));
  const std::string text = input.whole(limits::token_bytes);
  const std::vector<std::string_view> lines = split(text, "\n");
  const auto opens_trace = [](std::string_view line) { return heading_in(trim(line)).has_value(); };
  std::vector<TraceStep> steps;
  if (std::ranges::any_of(lines, opens_trace)) {
    steps = read_as_tlc(input.name(), lines);
  } else {
    for (std::size_t at = 0; at < lines.size(); ++at)
      if (!trim(lines[at]).empty())
        steps.push_back({std::string(trim(lines[at])), {}, {input.name(), at + 1}});
  }
  if (steps.empty()) throw Error(Error::bad_input, "the trace has no steps", {input.name()});
  return steps;
}

}  // namespace decant
