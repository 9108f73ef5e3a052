#include "cli/request.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "decant/choices.hpp"
#include "decant/sources.hpp"

namespace decant::cli {
namespace {

/// A comma between square brackets is part of a path, as in `board[<<1, 2>>]`.
std::vector<std::string> variables_in(const std::vector<std::string>& lists) {
  std::vector<std::string> names;
  for (const std::string& list : lists) {
    std::string path;
    for (const std::string_view part : split(list, ",")) {
      path.append(path.empty() ? "" : ",").append(part);
      if (std::ranges::count(path, '[') > std::ranges::count(path, ']')) continue;
      if (std::ranges::find(names, trim(path)) == names.end()) names.emplace_back(trim(path));
      path.clear();
    }
    if (!path.empty()) names.push_back(path);
  }
  return names;
}

OutputOptions output_options(const Arguments& arguments) {
  OutputOptions options;
  options.view = arguments.text("view").value_or(options.view);
  options.focus = arguments.all("focus");
  options.radius = arguments.count("radius").value_or(options.radius);
  options.solution = !arguments.has("no-solution");
  options.bare = arguments.has("bare");
  options.layout = arguments.text("layout").value_or(options.layout);
  options.direction = arguments.text("direction").value_or(options.direction);
  options.labels = arguments.text("labels").value_or(options.labels);
  options.color_by = arguments.text("color-by").value_or("");
  options.theme = arguments.text("theme").value_or(options.theme);
  options.font = arguments.text("font").value_or("");
  options.width = arguments.length("width");
  options.height = arguments.length("height");
  options.font_size = arguments.length("font-size");
  options.accent = arguments.text("accent").value_or("");
  options.background = arguments.text("background").value_or("");
  options.graph_only = arguments.has("graph-only");
  options.reveal = arguments.count("reveal");
  options.scale = arguments.number("scale", "x").value_or(options.scale);
  options.title = arguments.text("title");
  options.storyboard = !arguments.has("no-storyboard");
  options.legend = !arguments.has("no-legend");
  options.timeout = arguments.number("timeout", "s").value_or(options.timeout);
  options.show = variables_in(arguments.all("show"));
  options.group_by = variables_in(arguments.all("group-by"));
  options.reduce = arguments.text("reduce").value_or("");
  if (arguments.has("radius") && options.focus.empty()) fail(Error::bad_input, "--radius needs a --focus");
  return options;
}

Question question_of(const Arguments& arguments) {
  Question question{.goals = arguments.all("goal"),
                    .goal_moves = arguments.all("goal-move"),
                    .expects_unsolved = arguments.text("expect") == "unsolved",
                    .lists = arguments.all("list"),
                    .counts_exactly = arguments.has("json")};
  if (const auto steps = arguments.text("trace")) question.trace = trace_steps(*steps);
  const auto file = arguments.text("trace-file");
  if (!file) return question;
  if (arguments.has("trace")) fail(Error::bad_input, "give --trace or --trace-file, not both");
  if (*file == "-" && std::ranges::count(arguments.operands(), "-") != 0)
    fail(Error::bad_input, "standard input cannot be both the graph and the trace");
  question.trace = read_trace(read_source(*file));
  return question;
}

std::string extension_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return lower(trim(extension).substr(extension.empty() ? 0 : 1));
}

std::string format_without_hint(const std::string& path) {
  std::error_code unused;
  const auto status = std::filesystem::status(path, unused);
  if (path == "-" || std::filesystem::is_other(status) || std::filesystem::is_directory(status)) return "svg";
  const std::string hint = did_you_mean(extension_of(path), all_choices().formats);
  fail(Error::bad_input, "cannot tell the format of {} from its extension{} Use one of {}, or give -f FORMAT",
       quote(path), hint.empty() ? "." : hint, join(all_choices().formats, ", "));
}

// -f names the format of each file whose extension tells none. If no file has that format, it is printed.
void choose_targets(const Arguments& arguments, Request& request) {
  const std::string named = arguments.text("format").value_or("");
  for (const std::string& path : arguments.all("output")) {
    if (path.empty()) fail(Error::bad_input, "-o needs a file name");
    std::string format(format_for(extension_of(path)));
    if (format.empty()) format = named.empty() ? format_without_hint(path) : named;
    if (path == "-") {
      request.printed_format = format;
    } else if (std::ranges::find(request.files, path, &Target::path) == request.files.end()) {
      request.files.push_back({path, format});
    }
  }
  const auto is_named = [&](const Target& file) { return format_for(file.format) == format_for(named); };
  if (!named.empty() && std::ranges::none_of(request.files, is_named)) request.printed_format = named;
}

}  // namespace

Request::Request(const Arguments& arguments)
    : trace_file(arguments.text("trace-file")),
      output(output_options(arguments)),
      json(arguments.has("json")),
      stats(arguments.has("stats")),
      expect(arguments.text("expect").value_or("solved")) {
  explore.avoid = arguments.all("avoid");
  explore.avoid_moves = arguments.all("avoid-move");
  explore.hide_moves = arguments.all("hide-move");
  explore.depth = arguments.count("depth");
  explore.max_states = arguments.count("max-states").value_or(explore.max_states);
  explore.ignore_costs = lower(trim(arguments.text("cost").value_or(""))) == "moves";
  if (explore.max_states == 0 || explore.max_states > all_choices().max_states)
    fail(Error::bad_input, "--max-states must be from 1 to {}", grouped(all_choices().max_states));

  question = question_of(arguments);
  choose_targets(arguments, *this);
  if (!printed_format.empty() && (json || stats || !question.lists.empty()))
    fail(Error::bad_input,
         "-f {} takes the place of the report, so it cannot go with --{}; write it to a file with -o",
         printed_format,
         json    ? "json"
         : stats ? "stats"
                 : "list");
  check(output, printed_format);
  for (const Target& file : files) check(output, file.format);
}

}  // namespace decant::cli
