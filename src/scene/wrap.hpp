#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/font.hpp"

namespace decant {

struct Wrap {
  double width;
  std::size_t most_lines = SIZE_MAX;  // past which the last ends in an ellipsis
  double widest_word = 0;             // a word may run past `width` up to this, rather than be broken
  bool indents = false;               // the rest of a broken line, where the text has several of its own
  bool is_prose = false;              // so a comma is no better a place to break than a space
};

/// Breaks text at its own line ends and between words. Its spaces are kept, except those at a new break.
std::vector<std::string> wrap(const Font& font, std::string_view text, const Wrap& limits);

/// The width of the longest run that `wrap` would rather not break.
double widest_word(const Font& font, std::string_view text);

}  // namespace decant
