#include "cli/help.hpp"

#include "base/text.hpp"
#include "cli/option_table.hpp"

namespace decant::cli {
namespace {

constexpr std::size_t help_columns = 100;
constexpr std::size_t term_width = 21;
constexpr std::size_t example_width = 47;

std::string help_entry(std::string_view term, std::string_view meaning, std::size_t width = term_width) {
  std::string text = fmt::format("  {:<{}}", term, width);
  const std::size_t indent = text.size();
  std::size_t column = indent;
  for (const std::string_view word : split(meaning, " ")) {
    if (column + word.size() >= help_columns) {
      text += '\n' + std::string(indent, ' ');
      column = indent;
    }
    text.append(" ").append(word);
    column += word.size() + 1;
  }
  return text + '\n';
}

}  // namespace

std::string help_text() {
  std::string text = fmt::format("decant: {}\n\nExamples:\n", summary);
  for (const auto& [command, purpose] : examples()) text += help_entry(command, purpose, example_width);

  std::vector<std::string> inputs;
  for (const auto& usage : usages()) inputs.emplace_back(usage.first);
  text += fmt::format("\nUsage: decant {{{}}} [OPTION]...   Those marked + may be repeated.\n",
                      join(inputs, " | "));

  for (const Section& section : sections()) {
    text += fmt::format("\n{}:\n", section.heading);
    for (const Option& option : section.options)
      text += help_entry(option.usage() + (option.repeats ? " +" : ""), option.description());
  }

  text += "\nPatterns:\n";
  for (const auto& [form, meaning] : pattern_forms()) text += help_entry(form, meaning);

  std::vector<std::string> statuses;
  for (const auto& [status, meaning] : exit_statuses())
    statuses.push_back(fmt::format("{} {}", status, meaning));
  return text + fmt::format("\nExit status: {}\n", join(statuses, "; "));
}

}  // namespace decant::cli
