// Writes the man page and the shell completions into a folder, from the table behind --help.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/text.hpp"
#include "cli/option_table.hpp"

namespace decant::cli {
namespace {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  const std::vector<std::string_view> parts = split(text, from);
  return join({parts.begin(), parts.end()}, to);
}

std::string man_entry(std::string_view term, std::string_view meaning) {
  const auto roff = [](std::string_view text) {
    return "\\&" + replaced(replaced(text, "-", "\\-"), "'", "\\(aq");
  };
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string man_section(std::string_view heading, const Glossary& glossary) {
  std::string text = fmt::format(".SH \"{}\"\n", heading);
  for (const auto& [term, meaning] : glossary) text += man_entry(term, meaning);
  return text;
}

std::string man_page() {
  std::string text =
      fmt::format(".TH DECANT 1 \"\" \"decant {}\"\n.SH NAME\ndecant \\- {}\n", DECANT_VERSION, summary);
  text += ".SH SYNOPSIS\n";
  for (const auto& [input, meaning] : usages())
    text += man_entry(fmt::format("decant {} [OPTION]...", input), meaning);
  text += man_section("EXAMPLES", examples()) + ".SH OPTIONS\n";
  for (const Section& section : sections()) {
    text += fmt::format(".SS {}\n", section.heading);
    for (const Option& option : section.options)
      text += man_entry(option.usage(), option.description() + (option.repeats ? " (repeatable)" : ""));
  }
  text += man_section("PATTERNS", pattern_forms()) + man_section("EXIT STATUS", exit_statuses());
  return text + ".SH \"SEE ALSO\"\nThe manual and the example puzzles are installed in share/doc/decant.\n";
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Option& option : option_table()) {
    names += fmt::format(" --{}", option.name);
    if (!option.choices.empty())
      cases += fmt::format("    --{}{}) words='{}' ;;\n", option.name,
                           option.letter != 0 ? fmt::format(" | -{}", option.letter) : "",
                           join(option.choices, " "));
  }
  return fmt::format(R"(_decant() {{
  local words=
  case $3 in
{}    *) [[ $2 == -* ]] && words='{}' ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _decant decant
)",
                     cases, trim(names));
}

std::string zsh_completion() {
  std::string text = "#compdef decant\n_arguments \\\n";
  for (const Option& option : option_table()) {
    const std::string action = option.value == "FILE"   ? "_files"
                               : option.choices.empty() ? " "
                                                        : '(' + join(option.choices, " ") + ')';
    std::vector<std::string> spellings{fmt::format("--{}", option.name)};
    if (option.letter != 0) spellings.push_back(fmt::format("-{}", option.letter));
    for (const std::string& spelling : spellings)
      text += fmt::format(
          "  '{}{}[{}]{}' \\\n", option.repeats ? "*" : "", spelling, replaced(option.help, "'", "'\\''"),
          option.value.empty() ? "" : fmt::format(":{}:{}", replaced(option.value, "'", ""), action));
  }
  return text + "  '*:puzzle or graph:_files -g \"*.(lua|dot|gv|aut)\"'\n";
}

std::string fish_completion() {
  std::string text;
  for (const Option& option : option_table()) {
    text += fmt::format("complete -c decant -l {} -d '{}'", option.name, replaced(option.help, "'", "\\'"));
    if (option.letter != 0) text += fmt::format(" -s {}", option.letter);
    if (!option.value.empty()) text += option.value == "FILE" ? " -r" : " -x";
    if (!option.choices.empty()) text += fmt::format(" -a '{}'", join(option.choices, " "));
    text += '\n';
  }
  return text;
}

}  // namespace
}  // namespace decant::cli

int main(int argc, char** argv) {
  using namespace decant::cli;
  const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
  for (const auto& [name, text] : {std::pair("decant.1", man_page()),
                                   {"decant.bash", bash_completion()},
                                   {"_decant", zsh_completion()},
                                   {"decant.fish", fish_completion()}}) {
    if ((std::ofstream(folder / name) << text).flush()) continue;
    std::cerr << "cannot write " << folder / name << '\n';
    return 1;
  }
}
