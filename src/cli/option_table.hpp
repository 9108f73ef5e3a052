#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace decant::cli {

/// One option. The parser, `--help`, the man page and the shell completions all read these rows.
struct Option {
  std::string_view name;
  std::string_view value;  // a placeholder for it; empty for a flag
  std::string_view help;
  std::vector<std::string> choices{};
  bool repeats = false;
  char letter = 0;

  /// `-o, --output FILE`.
  std::string usage() const;
  /// The help, with any choices.
  std::string description() const;
};

/// The options for one job.
struct Section {
  std::string_view heading;
  std::vector<Option> options;
};

std::span<const Section> sections();
/// The options of them all.
std::span<const Option> option_table();
/// What `--from` takes, each of which is also an extension.
std::vector<std::string> input_kinds();

/// Pairs of a term and its meaning, for the help and the man page.
using Glossary = std::vector<std::pair<std::string_view, std::string_view>>;
Glossary usages();
Glossary examples();
Glossary pattern_forms();
Glossary exit_statuses();

inline constexpr std::string_view summary = "solve a puzzle and draw its state space";

}  // namespace decant::cli
