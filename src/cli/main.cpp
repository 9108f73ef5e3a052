#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <system_error>

#include "base/terminal.hpp"
#include "cli/heap.hpp"
#include "cli/help.hpp"
#include "cli/interrupt.hpp"
#include "cli/load.hpp"
#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "cli/request.hpp"

namespace decant::cli {
namespace {

constexpr std::string_view standard_output = "standard output";

// A file that is opened later would take a closed stream's number, and receive what is printed. A descriptor
// that only names a path fills the place, and can be neither read nor written.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0 && open("/", O_PATH | O_CLOEXEC) != stream)
      fail_to("reserve", "a closed standard stream");
}

void tell(std::string_view line) { std::fputs((for_terminal(line) + '\n').c_str(), stderr); }

int complain(const Error& error) {
  const Place& place = error.place();
  const std::string where =
      place.file.empty() ? ""
                         : one_line(place.file) + (place.line == 0 ? ": " : fmt::format(":{}: ", place.line));
  tell(fmt::format("decant: {}{}", where, error.what()));
  return error.kind();
}

[[noreturn]] void abandon(const Error& error) {
  clean_up();
  std::_Exit(complain(error));
}

/// Wrong output names are reported before the work, not after it.
std::list<OutputFile> prepare_files(const Request& request, const std::optional<std::string>& input) {
  std::list<OutputFile> files;
  for (const Target& target : request.files) {
    if (request.trace_file) const OutputFile is_not_the_trace(target.path, request.trace_file);
    const OutputFile& file = files.emplace_back(target.path, input);
    for (const OutputFile& other : files)
      if (&other != &file && file.is_replaced() && other.destination() == file.destination())
        fail(Error::bad_input, "{} and {} are the same file", quote(other.name()), quote(file.name()));
  }
  return files;
}

// No file is replaced until all are written.
void write_outputs(const Request& request, std::list<OutputFile>& files, Output& output, Progress& progress) {
  auto target = request.files.begin();
  for (OutputFile& file : files) {
    progress.stage("Writing " + file.name());
    DescriptorStream stream(file.open(), file.name());
    output.write(stream, (target++)->format);
    file.close();
  }
  const bool prints_on_terminal = isatty(STDOUT_FILENO) != 0;
  if (prints_on_terminal) progress.finish();
  progress.stage("Writing " + request.printed_format);
  if (!request.printed_format.empty()) {
    DescriptorStream stream(STDOUT_FILENO, standard_output);
    output.write(stream, request.printed_format);
  }
  for (OutputFile& file : files) file.commit();
  progress.finish();
}

void print_report(const Output& output, ReportOptions options) {
  const char* no_colour = std::getenv("NO_COLOR");
  options.colour = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == 0);
  // The text report guards each of its parts, so that its own colours get through.
  DescriptorStream stream(STDOUT_FILENO, standard_output, !options.json);
  output.report(stream, options);
}

int status_of(const Solution& solution, std::string_view expect) {
  if (solution.outcome == Solution::no_goal || expect == "any") return 0;
  if (solution.outcome == Solution::unknown)
    fail(Error::limit, "{}; explore further with a larger --depth, here or where the graph was made",
         solution.reason);
  return (solution.outcome == Solution::solved) == (expect == "solved") ? 0 : 1;
}

void check_before_exploring(const Request& request, const Model& model) {
  const Question& question = request.question;
  for (const auto* patterns : {&question.goals, &question.lists, &request.output.focus})
    check_patterns(model, *patterns);
  if (question.expects_unsolved && question.goals.empty() && question.goal_moves.empty() &&
      !model.about.has_goal)
    fail(Error::bad_input, "--expect unsolved needs a goal; give --goal");
}

int solve_and_write(const Arguments& arguments) {
  Request request(arguments);
  std::list<OutputFile> files = prepare_files(request, input_path(arguments));

  Progress progress;
  progress.stage("Reading");
  std::unique_ptr<Model> model = load_model(
      arguments, request.explore, {.timeout = request.output.timeout, .print = tell, .on_stuck = abandon});
  check_before_exploring(request, *model);

  progress.stage("Exploring");
  request.explore.progress = [&](std::size_t states) { progress.count(states); };
  const StateSpace space = explore(std::move(model), request.explore);
  progress.stage("Solving");
  const Solution solution = ask(space, request.question);
  ReportOptions report{.json = request.json};
  if (request.stats) report.stats = analyse(space, solution);

  if (!files.empty() || !request.printed_format.empty()) prepare_heap_for(space.transitions());
  Output output(space, solution, request.output);
  write_outputs(request, files, output, progress);
  for (const std::string& warning : output.warnings()) tell("decant: " + warning);

  if (!request.printed_format.empty() || std::ranges::any_of(files, &OutputFile::is_standard_output)) {
    for (const std::string& note : output.notes()) tell("decant: " + note);
    if (solution.outcome == Solution::unreachable) tell("decant: no solution, as " + solution.reason);
    if (solution.outcome == Solution::unknown && request.expect == "any")
      tell("decant: no solution was found; " + solution.reason);
  } else {
    for (const OutputFile& file : files) report.files.push_back(file.name());
    print_report(output, std::move(report));
  }
  return status_of(solution, request.expect);
}

int run(std::span<const char* const> words) {
  const Arguments arguments(words);
  if (!arguments.has("help") && !arguments.has("version")) return solve_and_write(arguments);
  write_all(STDOUT_FILENO, arguments.has("help") ? help_text() : "decant " DECANT_VERSION "\n",
            standard_output);
  return 0;
}

}  // namespace
}  // namespace decant::cli

int main(int argc, char** argv) {
  using namespace decant;
  constexpr const char* out_of_memory =
      "decant: out of memory; allow more, or explore less with --depth or --max-states\n";
  try {
    cli::reserve_standard_streams();
    cli::clean_up_on_signals();
    return cli::run({argv + std::min(argc, 1), argv + argc});
  } catch (const Error& error) {
    return cli::complain(error);
  } catch (const std::bad_alloc&) {
    std::fputs(out_of_memory, stderr);
  } catch (const std::system_error&) {  // no room for a thread's stack
    std::fputs(out_of_memory, stderr);
  } catch (const std::exception& error) {
    cli::tell(std::string("decant: ") + error.what());
  }
  return Error::limit;
}
