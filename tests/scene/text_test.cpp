#include "helpers.hpp"
#include "scene/kinds.hpp"
#include "scene/wrap.hpp"

namespace decant::test {
namespace {

using Rows = std::vector<std::string>;

Rows kind_names(const Rows& moves) {
  MoveTable table;
  for (const std::string& move : moves) table.intern(move);
  const Kinds kinds(table);
  Rows names;
  for (const std::uint8_t kind : kinds.of_move) names.push_back(kinds.names[kind]);
  return names;
}

}  // namespace

TEST_CASE("text breaks between words and keeps its spaces", "[scene]") {
  const Font font;
  CHECK(wrap(font, "12 \n345", {200}) == Rows{"12 ", "345"});
  CHECK(wrap(font, " 12\r\n\r\n3  45\n", {200}) == Rows{" 12", "", "3  45"});
  CHECK(wrap(font, "one two three", {45}) == Rows{"one two", "three"});
  CHECK(wrap(font, "SYN+ACK(V,V,0)/RST(ZERO,ZERO,0)", {150}) == Rows{"SYN+ACK(V,V,0)/", "RST(ZERO,ZERO,0)"});
  CHECK(wrap(font, "a ConnectionClosed b", {.width = 30, .widest_word = 200}) ==
        Rows{"a", "ConnectionClosed", "b"});
  CHECK(wrap(font, "\u6c34\u5dee\u3057\u3092", {25}) == Rows{"\u6c34\u5dee", "\u3057\u3092"});
  CHECK(wrap(font, "x = one two\ny", {.width = 40, .indents = true}) == Rows{"x = one", "   two", "y"});
}

TEST_CASE("only a word too wide for the page is broken, and a cut shows", "[scene]") {
  const Font font;
  const std::string word(200, 'x');
  const Rows rows = wrap(font, word, {.width = 100, .widest_word = 300});
  CHECK(join(rows, "") == word);
  CHECK(font.width(rows) <= 300);
  CHECK(wrap(font, "a\nb\nc", {100, 2}) == Rows{"a", "b\u2026"});
}

TEST_CASE("a kind's name is true of all its moves", "[scene]") {
  CHECK(kind_names({"send(d1, true)", "lose"}) == Rows{"send(d1, true)", "lose"});
  CHECK(kind_names({"send(d1)", "send(d2)", "lose"}) == Rows{"send(\u2026)", "send(\u2026)", "lose"});
  CHECK(kind_names({"fill 4", "fill 7", "empty 4", "empty 7"}) == Rows{"fill", "fill", "empty", "empty"});
  CHECK(kind_names({"ACK", "ACK / FIN", "RST"}) == Rows{"ACK\u2026", "ACK\u2026", "RST"});
  CHECK(kind_names({"G !TRUE", "G !FALSE"}) == Rows{"G !TRUE", "G !FALSE"});
}

}  // namespace decant::test
