#pragma once

#include <bitset>

#include "draw/drawing.hpp"
#include "draw/pens.hpp"

namespace decant {

/// Which marks a drawing of the graph uses, for the legend to explain.
struct MarksUsed {
  std::bitset<plain_kind + 1> kinds;
  bool one_way = false;  // with an arrowhead
  bool headless_one_way = false;
  bool both_ways = false;
  bool hides_back_kinds = false;  // a two-way line has the style of only one of its moves
  bool ties = false;
  bool bars = false;
  bool faint = false;
  bool loops = false;
  bool all_numbered = true;
  bool all_steps_named = true;
  std::optional<std::pair<std::uint8_t, std::uint8_t>> two_tone;  // the kinds of one such line
};

/// The kind of a line's moves in one direction: plain if they differ.
std::uint8_t kind_of(const Scene& scene, const Lines& lines, const Line& line, bool backward);

/// Adds the lines, states and names to a backdrop. Nothing is written outside `page`.
MarksUsed draw_graph(const Brief& brief, const Arrangement& arrangement, const Pens& pens, const Box& page,
                     Shapes& shapes);

}  // namespace decant
