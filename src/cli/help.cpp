#include "cli/help.hpp"

#include "base/text.hpp"
#include "cli/option_table.hpp"

namespace decant::cli {
namespace {

std::string entry(std::string_view term, std::string_view meaning) {
  constexpr std::size_t indent = 24;
  constexpr std::size_t width = 90;
  std::string text = fmt::format("  {:<{}}", term, indent - 3);
  std::size_t column = text.size();
  for (const std::string_view word : split(meaning, " ")) {
    if (column + word.size() >= width) {
      text += '\n' + std::string(indent - 1, ' ');
      column = indent - 1;
    }
    text.append(" ").append(word);
    column += word.size() + 1;
  }
  return text + '\n';
}

std::string glossary_text(const Glossary& glossary) {
  std::string text = fmt::format("\n{}:\n", glossary.heading);
  for (const auto& [term, meaning] : glossary.entries) text += entry(term, meaning);
  return text;
}

}  // namespace

std::string help_text() {
  std::string text = fmt::format("decant: {}\n\nExamples:\n", summary);
  for (const Example& example : examples())
    text += fmt::format("  {:<47} {}\n", example.command, example.purpose);
  text += glossary_text(glossaries().front());
  std::string_view section;
  for (const Option& option : option_table()) {
    if (option.section != section) text += fmt::format("\n{}:\n", section = option.section);
    text += entry(option.usage(), option.description());
  }
  for (const Glossary& glossary : glossaries().subspan(1)) text += glossary_text(glossary);
  return text;
}

}  // namespace decant::cli
