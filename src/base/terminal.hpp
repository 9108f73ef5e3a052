#pragma once

#include <string>
#include <string_view>

namespace decant {

/// Text that cannot steer a terminal. Control characters but for tab and newline, and those that reorder
/// text, are spelt out as in JSON (`\u202e`), and what is not UTF-8 becomes U+FFFD.
std::string for_terminal(std::string_view text);

/// How many of a terminal's columns a line takes.
std::size_t columns_in(std::string_view line);

/// Does as `for_terminal` to text that comes in pieces, which may end within a character.
class TerminalFilter {
 public:
  std::string operator()(std::string_view piece);

 private:
  std::string unfinished_;
};

}  // namespace decant
