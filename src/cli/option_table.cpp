#include "cli/option_table.hpp"

#include <array>

#include "base/text.hpp"
#include "decant/choices.hpp"

namespace decant::cli {

std::string Option::usage() const {
  return fmt::format("{}--{}{}{}", letter != 0 ? fmt::format("-{}, ", letter) : "", name,
                     value.empty() ? "" : " ", value);
}

std::string Option::description() const {
  return fmt::format("{}{}{}", help, choices.empty() ? "" : ": " + join(choices, ", "),
                     repeats ? " (repeatable)" : "");
}

std::vector<std::string> input_kinds() {
  std::vector<std::string> kinds = choices().graph_kinds;
  kinds.insert(kinds.begin(), "lua");
  return kinds;
}

std::span<const Option> option_table() {
  static const std::vector<Option> table{
      {"Question", "goal", "PATTERN", "the states to reach", {}, true},
      {"Question", "goal-move", "NAME", "a move to end with; * is any text", {}, true},
      {"Question", "avoid", "PATTERN", "states to leave out of the graph", {}, true},
      {"Question", "avoid-move", "NAME", "moves to leave out", {}, true},
      {"Question", "hide-move", "NAME", "moves to rename tau", {}, true},
      {"Question", "list", "PATTERN", "states to list in the report", {}, true},
      {"Question", "trace", "'A; B'", "your own path, by moves' names or patterns"},
      {"Question", "trace-file", "FILE", "the same with a step a line, or TLC's error trace"},
      {"Puzzle", "start", "STATE", "the first amounts of the jugs, or a pattern for a graph's starts"},
      {"Puzzle", "cost", "WHAT",
       "what to minimise: moves; for jugs poured or drawn; for a graph an edge attribute or a column"},
      {"Puzzle", "depth", "N", "explore only N moves from the start"},
      {"Puzzle", "set", "NAME=VALUE", "a parameter of a Lua puzzle", {}, true},
      {"Puzzle", "from", "KIND", "what the file, or - for standard input, holds", input_kinds()},
      {"Jugs", "no-tap", "", "no filling; the largest jug starts full"},
      {"Jugs", "no-drain", "", "no emptying"},
      {"Jugs", "closed", "", "neither"},
      {"Jugs", "loops", "", "keep the moves that change nothing"},
      {"Jugs", "unit", "NAME", "the unit in titles (L)"},
      {"Output", "output", "FILE", "write a file, in the format of its extension", {}, true, 'o'},
      {"Output", "format", "FORMAT", "write this in place of the report", choices().formats, false, 'f'},
      {"Output", "json", "", "print the report as JSON"},
      {"Output", "stats", "", "add the graph's structure to the report"},
      {"Output", "bare", "", "stream DOT without geometry"},
      {"Output", "view", "VIEW", "the part to write", choices().views},
      {"Output", "focus", "PATTERN", "write only the states near these", {}, true},
      {"Output", "radius", "N", "how many moves is near (2)"},
      {"Output", "show", "X,Y", "put only these variables in labels", {}, true},
      {"Output",
       "group-by",
       "X,Y",
       "write one state for each combination of these variables' values",
       {},
       true},
      {"Output", "reduce", "HOW", "write one state for each strong component, or class of a bisimulation",
       choices().reductions},
      {"Output", "no-solution", "", "an exercise sheet, which gives nothing away"},
      {"Figure", "layout", "LAYOUT", "how to place states", choices().layouts},
      {"Figure", "direction", "WAY", "which way a diagram or layers run", choices().directions},
      {"Figure", "labels", "WHAT", "what to name, on a page that grows to fit", choices().labels},
      {"Figure", "color-by", "NAME", "colour states by a variable, depth or to-goal; or none"},
      {"Figure", "reveal", "N", "show only what the search has found after N moves"},
      {"Figure", "title", "TEXT", "the heading; an empty one leaves it out"},
      {"Figure", "no-storyboard", "", "leave out the solution's panels"},
      {"Figure", "no-legend", "", "leave out the legend"},
      {"Figure", "graph-only", "", "the graph alone, cropped, with no word of decant's own"},
      {"Page", "width", "LENGTH", "in px, cm, mm, in or pt (800, or up to 1,600 to keep every name)"},
      {"Page", "height", "LENGTH", "a height to lay out within; with a width, text grows to fill it"},
      {"Page", "scale", "N", "PNG pixels to one of the page's (2)"},
      {"Page", "font", "NAME", "an installed font, or serif, sans-serif or monospace (Liberation Sans)"},
      {"Page", "font-size", "LENGTH", "of a label (12); all text and marks follow"},
      {"Page", "theme", "THEME", "the colours (light)", choices().themes},
      {"Page", "accent", "COLOUR", "the solution's colour, in place of gold"},
      {"Page", "background", "COLOUR", "the page's colour, or none"},
      {"Running", "expect", "RESULT", "what gives status 0", {"solved", "unsolved", "any"}},
      {"Running", "max-states", "N", "the most states to explore (10,000,000)"},
      {"Running", "timeout", "SECONDS", "for one Graphviz layout or one call into Lua (20)"},
      {"Running", "help", "", "print this help", {}, false, 'h'},
      {"Running", "version", "", "print the version"},
  };
  return table;
}

std::span<const Example> examples() {
  static constexpr std::array<Example, 5> all{{
      {"decant 4 7 --goal 0,6 -o jugs.svg", "jugs of 4 L and 7 L: solve and draw"},
      {"decant 8 5 3 --closed --goal 4,4,0", "share 8 L, with no tap or drain"},
      {"decant hanoi.lua -o hanoi.html", "any puzzle in Lua, as a page to explore"},
      {"decant dump.dot --goal 'big = 4' -o trace.pdf", "a model checker's graph"},
      {"decant 8 11 31 --stats -o graph.json", "structure, and data for other tools"},
  }};
  return all;
}

std::span<const Glossary> glossaries() {
  static const std::vector<Glossary> all{
      {"Usage",
       {{"decant CAPACITY...", "water jugs"},
        {"decant PUZZLE.lua", "any puzzle"},
        {"decant GRAPH.dot", "a graph from another tool (.dot, .aut, .json, .csv)"}}},
      {"Patterns",
       {{"6", "some jug holds 6"},
        {"0,6 or _,6", "the jugs hold exactly this; _ is any amount"},
        {"total=9", "the jugs hold 9 together"},
        {"has=4,4", "different jugs hold these amounts"},
        {"x = 3, pc.a != wait", "a variable compares so; also < <= > >="},
        {"msgs ~ Commit", "its value holds those words"},
        {"idle, \"x: 1\"", "a file's id or whole words of a label; exactly this text"},
        {"A && B, A || B, !A", "and, or, not; brackets group"},
        {"@12", "the state with that id"},
        {":dead-end, :cycle", "has no move to another state; lies on a cycle"},
        {":end, :trap", "in a part that no move leaves; can reach no goal"}}},
      {"Exit status",
       {{"0", "solved, or no goal was given"},
        {"1", "no goal was reached"},
        {"2", "bad input"},
        {"3", "a limit was passed"},
        {"4", "a file could not be read or written"}}},
  };
  return all;
}

}  // namespace decant::cli
