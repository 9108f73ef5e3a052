#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace decant::cli {

/// One option. The parser, `--help`, the man page and the shell completions all read these rows.
struct Option {
  std::string_view section;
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

std::span<const Option> option_table();
/// What `--from` takes, each of which is also an extension.
std::vector<std::string> input_kinds();

struct Example {
  std::string_view command;
  std::string_view purpose;
};
std::span<const Example> examples();

/// Pairs of a term and its meaning, which close the help and the man page.
struct Glossary {
  std::string_view heading;
  std::vector<std::pair<std::string_view, std::string_view>> entries;
};
std::span<const Glossary> glossaries();

inline constexpr std::string_view summary = "solve a puzzle and draw its state space";

}  // namespace decant::cli
