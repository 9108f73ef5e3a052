#pragma once

#include <vector>

#include "sources/files/dot/reading.hpp"

namespace decant::dot {

/// How a node appears in Graphviz's drawing.
struct Glyph {
  enum Kind : std::uint8_t { ordinary, dot, invisible };

  Kind kind = ordinary;
  bool is_double_circle = false;
  bool has_two_peripheries = false;

  bool is_ringed() const { return is_double_circle || has_two_peripheries; }
};

std::vector<Glyph> find_glyphs(Reading& reading);

}  // namespace decant::dot
