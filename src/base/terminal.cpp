#include "base/terminal.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "base/text.hpp"

namespace decant {
namespace {

bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool is_control(char32_t c) { return (c < ' ' && c != '\t' && c != '\n') || (c >= 0x7F && c <= 0x9F); }

// Unicode's bidirectional controls, and its separators of lines and paragraphs.
bool rearranges(char32_t c) {
  return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

// The vowel and the last consonant of a Korean syllable that is spelt in parts share the first one's cell.
bool continues_syllable(char32_t c) { return (c >= 0x1160 && c <= 0x11FF) || (c >= 0xD7B0 && c <= 0xD7FF); }

// Where the last character begins, if the text ends before it does.
std::size_t end_of_whole_characters(std::string_view text) {
  constexpr std::size_t longest_character = 4;
  for (std::size_t back = 1; back < longest_character && back <= text.size(); ++back) {
    const auto size =
        static_cast<unsigned char>(utf8proc_utf8class[static_cast<unsigned char>(text[text.size() - back])]);
    if (size != 0) return size > back ? text.size() - back : text.size();
  }
  return text.size();
}

}  // namespace

std::string for_terminal(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::u32string shown;
  for (const char32_t c : code_points(text)) {
    if (is_control(c) || rearranges(c)) {
      shown += code_points(fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c)));
    } else {
      shown += c;
    }
  }
  return to_utf8(shown);
}

std::size_t columns_in(std::string_view line) {
  std::size_t columns = 0;
  for (const char32_t c : code_points(line))
    if (!continues_syllable(c))
      columns += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)));
  return columns;
}

std::string TerminalFilter::operator()(std::string_view piece) {
  const std::string text = unfinished_.append(piece);
  const std::size_t end = end_of_whole_characters(text);
  unfinished_.erase(0, end);
  return for_terminal(std::string_view(text).substr(0, end));
}

}  // namespace decant
