#include "base/terminal.hpp"

#include "helpers.hpp"

namespace decant::test {

TEST_CASE("controls are spelt out for a terminal, wherever the text is cut", "[base]") {
  const std::string text =
      to_utf8(std::u32string{U'a', 0x9B, 0x202E, 0x2066, 0x1B, U'\t', U'水', U'😀'}) + "\x9B\n";
  const std::string shown = "a\\u009b\\u202e\\u2066\\u001b\t水😀\uFFFD\n";
  CHECK(for_terminal(text) == shown);
  for (std::size_t cut = 0; cut < text.size(); ++cut) {
    TerminalFilter filter;
    const std::string first = filter(text.substr(0, cut));
    CHECK(first + filter(text.substr(cut)) == shown);
  }
}

TEST_CASE("text takes the columns that a terminal gives it", "[base]") {
  CHECK(columns_in("pour 4→7") == 8);
  CHECK(columns_in("水差し😀") == 8);
  CHECK(columns_in("cafe\u0301") == 4);
  CHECK(columns_in("\u1112\u1161\u11AB") == 2);
}

}  // namespace decant::test
