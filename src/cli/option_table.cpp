#include "cli/option_table.hpp"

#include "base/text.hpp"
#include "decant/choices.hpp"

namespace decant::cli {

std::string Option::usage() const {
  return fmt::format("{}--{}{}{}", letter != 0 ? fmt::format("-{}, ", letter) : "", name,
                     value.empty() ? "" : " ", value);
}

std::string Option::description() const {
  return fmt::format("{}{}{}", help, choices.empty() ? "" : ": ", join(choices, ", "));
}

std::vector<std::string> input_kinds() {
  std::vector<std::string> kinds = all_choices().graph_kinds;
  kinds.insert(kinds.begin(), "lua");
  return kinds;
}

std::span<const Section> sections() {
  static const std::vector<Section> all{
      {"Set up the puzzle",
       {
           {"start", "STATE", "the jugs' first amounts, or a pattern for a graph's starts"},
           {"no-tap", "", "jugs cannot be filled; the largest starts full"},
           {"no-drain", "", "jugs cannot be emptied"},
           {"closed", "", "jugs have neither tap nor drain"},
           {"loops", "", "keep the jugs' moves that change nothing"},
           {"unit", "NAME", "the jugs' unit in titles (L)"},
           {"set", "NAME=VALUE", "a parameter of a Lua puzzle", {}, true},
           {"from", "KIND", "what the input holds", input_kinds()},
           {"depth", "N", "explore only N moves from the start"},
       }},
      {"Ask a question",
       {
           {"goal", "PATTERN", "the states to reach", {}, true},
           {"goal-move", "NAME", "a move to end with; * is any text", {}, true},
           {"cost", "WHAT", "minimise moves, the water poured or drawn, or a graph's attribute or column"},
           {"avoid", "PATTERN", "states to leave out", {}, true},
           {"avoid-move", "NAME", "moves to leave out", {}, true},
           {"hide-move", "NAME", "moves to rename tau", {}, true},
           {"list", "PATTERN", "states to list in the report", {}, true},
           {"trace", "'A; B'", "a path of your own, by moves' names or patterns"},
           {"trace-file", "FILE", "a path with a step a line, or TLC's error trace"},
           {"stats", "", "add the graph's structure to the report"},
       }},
      {"Write the result",
       {
           {"output", "FILE", "write a file, in the format of its extension", {}, true, 'o'},
           {"format", "FORMAT", "print this in place of the report", all_choices().formats, false, 'f'},
           {"json", "", "print the report as JSON"},
           {"bare", "", "write DOT without geometry"},
           {"no-solution", "", "make an exercise sheet, which gives nothing away"},
       }},
      {"Show less of a large graph",
       {
           {"view", "VIEW", "the part to write", all_choices().views},
           {"focus", "PATTERN", "only the states near these", {}, true},
           {"radius", "N", "how many moves is near (2)"},
           {"show", "X,Y", "only these variables in labels", {}, true},
           {"group-by", "X,Y", "merge the states that agree on these variables", {}, true},
           {"reduce", "HOW", "merge states by component or bisimulation", all_choices().reductions},
       }},
      {"Draw a figure",
       {
           {"layout", "LAYOUT", "how to place states", all_choices().layouts},
           {"direction", "WAY", "which way a diagram or layers run", all_choices().directions},
           {"labels", "WHAT", "what to name, on a page that grows", all_choices().labels},
           {"color-by", "NAME", "a variable, depth, to-goal or none"},
           {"reveal", "N", "only what the search has found after N moves"},
           {"title", "TEXT", "the heading; an empty one leaves it out"},
           {"no-storyboard", "", "leave out the solution's panels"},
           {"no-legend", "", "leave out the legend"},
           {"graph-only", "", "the graph alone, cropped"},
       }},
      {"Match a document",
       {
           {"width", "LENGTH", "in px, cm, mm, in or pt (800, or up to 1,600 to keep every name)"},
           {"height", "LENGTH", "the most to take; with a width, text grows to fill the page"},
           {"scale", "N", "PNG pixels to one of the page's (2)"},
           {"font", "NAME", "an installed font, or serif, sans-serif or monospace (Liberation Sans)"},
           {"font-size", "LENGTH", "of a label (12); all text and marks follow"},
           {"theme", "THEME", "the colours (light)", all_choices().themes},
           {"accent", "COLOUR", "the solution's colour (gold)"},
           {"background", "COLOUR", "the page's colour, or none"},
       }},
      {"Control the run",
       {
           {"expect", "RESULT", "what gives exit status 0", {"solved", "unsolved", "any"}},
           {"max-states", "N", "the most states to explore (10,000,000)"},
           {"timeout", "SECONDS", "for one Graphviz layout or one call into Lua (20)"},
           {"help", "", "print this help", {}, false, 'h'},
           {"version", "", "print the version"},
       }},
  };
  return all;
}

std::span<const Option> option_table() {
  static const std::vector<Option> table = [] {
    std::vector<Option> all;
    for (const Section& section : sections())
      all.insert(all.end(), section.options.begin(), section.options.end());
    return all;
  }();
  return table;
}

Glossary usages() {
  return {{"CAPACITY...", "water jugs"},
          {"PUZZLE.lua", "any puzzle"},
          {"GRAPH", "a graph from another tool (.dot, .aut, .json, .csv)"},
          {"-", "a puzzle or a graph on standard input, with --from"}};
}

Glossary examples() {
  return {{"decant 4 7 --goal 0,6 -o jugs.svg", "jugs of 4 L and 7 L: solve and draw"},
          {"decant 8 5 3 --closed --goal 4,4,0", "share 8 L, with no tap or drain"},
          {"decant hanoi.lua -o hanoi.html", "any puzzle in Lua, as a page to explore"},
          {"decant dump.dot --goal 'big = 4' -o trace.pdf", "a model checker's graph"},
          {"decant 8 11 31 --stats -o graph.json", "structure, and data for other tools"}};
}

Glossary pattern_forms() {
  return {{"6, total=9, has=4,4", "some jug holds 6; all hold 9 together; two hold 4 each"},
          {"0,6 or _,6", "the jugs hold exactly this; _ is any amount"},
          {"x = 3, pc.a != wait", "a variable compares so; also < <= > >="},
          {"msgs ~ Commit", "its value holds those words"},
          {"idle, \"x: 1\", @12", "a file's id or whole words of a label; exactly this text; that id"},
          {":dead-end, :cycle", "has no move to another state; lies on a cycle"},
          {":end, :trap", "is in a part that no move leaves; can reach no goal"},
          {"A && B, A || B, !A", "and, or, not; brackets group"}};
}

Glossary exit_statuses() {
  return {{"0", "solved, or no goal"},
          {"1", "unsolved"},
          {"2", "bad input"},
          {"3", "past a limit"},
          {"4", "cannot read or write"}};
}

}  // namespace decant::cli
