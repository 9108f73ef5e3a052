#include "helpers.hpp"
#include "scene/wrap.hpp"

namespace decant::test {

TEST_CASE("the built-in widths are those in Liberation Sans's files", "[scene]") {
  const bool bold = GENERATE(false, true);
  const Typography installed = typography_in("Liberation Sans");
  const Font real = installed.text.at_size(1000).in_bold(bold);
  const Font built_in{1000, bold};
  using Block = std::pair<char32_t, char32_t>;
  std::u32string codes = U"–—‘’“”•…‰€™←↑→↓↔⇔∂∑−√∞∩∫≈≠≡≤≥■▲●♠";
  for (const auto& [first, last] : {Block{0x20, 0x7E}, Block{0xA0, 0x2AF}, Block{0x3A3, 0x3CE},
                                    Block{0x400, 0x481}, Block{0x5D0, 0x5EA}, Block{0x1EA0, 0x1EF9}})
    for (char32_t code = first; code <= last; ++code) codes += code;
  for (const char32_t code : codes) {
    const std::string text = to_utf8({&code, 1});
    INFO(text);
    CHECK(std::abs(built_in.width(text) - real.width(text)) < 0.6);
  }
}

TEST_CASE("what Liberation Sans lacks is guessed a little wide", "[scene]") {
  const Typography installed = typography_in("Liberation Sans");
  for (const char* text : {"水差し", "状态，图", "e\u0301\u200b", "שָׁלוֹם", "😀", "👍🏽", "👨\u200d👩\u200d👧",
                           "♥\ufe0f", "✓∀∈⊆↦"}) {
    INFO(text);
    const double ratio = Font().width(text) / installed.text.width(text);
    CHECK(ratio > 0.995);
    CHECK(ratio < (std::string_view(text).starts_with("✓") ? 1.6 : 1.15));
  }
}

TEST_CASE("a text that is given its own width stays on one line", "[scene]") {
  const Typography type = typography_in("DejaVu Sans");
  const std::string long_word(500, 'w');
  for (const std::string text : {"AVATAR To office", "مرحبا بالعالم", "a\tb \x01", long_word.c_str()}) {
    const double width = type.text.width(text) + 1e-6;
    CHECK(wrap(type.text, text, {.width = width, .widest_word = width}).size() == 1);
    CHECK(wrap(type.text, text, {.width = width / 2, .widest_word = width / 2}).size() > 1);
  }
  CHECK(type.text.width("AV") < type.text.width("A") + type.text.width("V") - 0.5);
}

}  // namespace decant::test
