#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/solution.hpp"
#include "decant/stats.hpp"

namespace decant {

/// Lengths in pixels, as in `.width = 8.5 * units::cm`.
namespace units {
inline constexpr double in = 96;
inline constexpr double cm = in / 2.54;
inline constexpr double mm = cm / 10;
inline constexpr double pt = in / 72;
}  // namespace units

/// The names and meanings are those of the command line's options.
struct OutputOptions {
  std::string view = "all";
  std::vector<std::string> focus{};
  std::size_t radius = 2;
  bool solution = true;
  bool bare = false;

  std::string layout = "auto";
  std::string theme{};            // if empty, figures are light and the explorer follows the reader's setting
  std::optional<double> width{};  // by default 800, or up to 1,600 where that keeps every name
  std::optional<double> height{};
  double scale = 2;
  std::optional<std::string> title{};
  bool storyboard = true;
  bool legend = true;
  double timeout = 20;  // seconds for one Graphviz layout
  std::string labels = "auto";
  std::string direction = "auto";
  std::vector<std::string> show{};
  std::vector<std::string> group_by{};
  std::string reduce{};
  std::string color_by{};
  std::string font{};  // empty for Liberation Sans
  bool graph_only = false;
  std::optional<double> font_size{};  // by default 12, or more where a width and a height leave room
  std::string accent{};
  std::string background{};
  std::optional<std::size_t> reveal{};
};

/// What `group_by` or `reduce` makes of a graph.
struct Groups {
  std::size_t states = 0;
  std::size_t transitions = 0;
  std::string basis;  // in words
  std::string note;   // on what was lost, if anything needs saying
};

struct ReportOptions {
  bool json = false;
  bool colour = false;               // a terminal's, in the text
  std::optional<Stats> stats{};      // from `analyse`
  std::vector<std::string> files{};  // that the text ends by naming as written
};

/// Throws if the options are wrong in themselves or for this format, which may be empty.
void check(const OutputOptions& options, std::string_view format = {});

/// Writes one view of a solved space in any number of formats, laying the figure out at most once.
/// The space and the solution must outlive it.
class Output {
 public:
  Output(const StateSpace& space, const Solution& solution, OutputOptions options = {});
  // A temporary would be gone before `write`: keep the space and the solution in variables.
  Output(const StateSpace&&, const Solution&, OutputOptions = {}) = delete;
  Output(const StateSpace&, const Solution&&, OutputOptions = {}) = delete;
  Output(const StateSpace&&, const Solution&&, OutputOptions = {}) = delete;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::ostream& stream, std::string_view format);
  /// What the command line prints: the counts, the solution step by step, the notes, and any options that
  /// would name what a figure written before does not.
  void report(std::ostream& stream, const ReportOptions& options = {}) const;
  /// Those of the space, the solution and the groups.
  std::vector<std::string> notes() const;
  /// None unless the options reduce the graph.
  std::optional<Groups> groups() const;
  /// Where what was written differs from what was asked for.
  const std::vector<std::string>& warnings() const;

 private:
  std::unique_ptr<class Job> job_;
};

}  // namespace decant
