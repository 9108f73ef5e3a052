#include "scene/wrap.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace decant {
namespace {

constexpr double prose_width = 400;        // in wider lines, a break is a break
constexpr double least_fill = 0.3;         // a better break is taken only if it leaves the line this full
constexpr std::size_t hanging_spaces = 3;  // spaces
constexpr std::size_t most_indent = 8;

/// How well a line may end between two characters.
enum class Break { within_word, within_name, at_sign, at_space, after_clause, after_input };

bool is_ideograph(char32_t code) {
  return (code >= 0x3040 && code < 0xA000) || (code >= 0x20000 && code < 0x30000);
}

Break break_between(char32_t last, char32_t next) {
  const auto is_one_of = [](char32_t code, std::u32string_view all) {
    return all.find(code) != std::u32string_view::npos;
  };
  if (last == ' ') return Break::within_word;
  if (last == '/' && next != '\\' && next != '/') return Break::after_input;
  if (next == ' ' && is_one_of(last, U"=>")) return Break::within_name;  // a value stays with its key
  if (next == ' ') return is_one_of(last, U",;") ? Break::after_clause : Break::at_space;
  if ((is_one_of(last, U"|&;\u3001\u3002\uff0c") && !is_one_of(next, U"|&-")) ||
      (is_ideograph(last) && is_ideograph(next)))
    return Break::at_sign;
  return is_one_of(last, U",_-.(") ? Break::within_name : Break::within_word;
}

/// Visits each place between characters, with the bytes and the width before it, until `visit` returns false.
template <class Visit>
void for_each_break(const Font& font, std::string_view text, Visit visit) {
  Tape tape(font, text);
  for (const char* at = text.begin(); at != text.end();) {
    const char32_t last = utf8::unchecked::next(at);
    tape.advance();
    const auto size = static_cast<std::size_t>(at - text.begin());
    const std::string_view rest = text.substr(size);
    const bool sign_follows = rest.starts_with(" / ") || rest.starts_with(" & ") || rest.starts_with(" | ");
    const Break here = rest.empty()   ? Break::after_input
                       : sign_follows ? Break::within_name
                                      : break_between(last, utf8::unchecked::peek_next(at));
    if (!visit(size, tape.width(), here)) return;
  }
}

std::size_t first_line_size(const Font& font, std::string_view text, const Wrap& limits) {
  std::size_t best = 0;
  Break quality = Break::within_word;
  for_each_break(font, text, [&](std::size_t size, double width, Break here) {
    if (best > 0 && width > limits.width) {
      if (quality >= Break::at_sign || width > limits.widest_word) return false;
      if (here >= Break::at_sign) best = size;
      return here < Break::at_sign;
    }
    if (here > Break::at_sign &&
        (width < least_fill * limits.width || limits.width > prose_width || limits.is_prose) &&
        size < text.size())
      here = Break::at_sign;
    if (here >= quality) {
      best = size;
      quality = here;
    }
    return true;
  });
  return best;
}

void end_in_ellipsis(const Font& font, std::string& line, double most_width) {
  std::size_t fits = 0;
  for_each_break(font, line, [&](std::size_t size, double width, Break) {
    if (width + font.width(ellipsis) <= most_width) fits = size;
    return fits == size;
  });
  line = line.substr(0, fits).append(ellipsis);
}

}  // namespace

std::vector<std::string> wrap(const Font& font, std::string_view text, const Wrap& limits) {
  std::string plain(text);
  std::erase(plain, '\r');
  std::ranges::replace(plain, '\t', ' ');
  while (plain.ends_with('\n')) plain.pop_back();
  std::vector<std::string> lines;
  if (plain.empty()) return lines;
  const std::vector<std::string_view> own_lines = split(plain, "\n");
  for (std::string_view rest : own_lines) {
    const bool indents = limits.indents && own_lines.size() > 1;
    const std::string indent(
        indents ? std::min(rest.find_first_not_of(' '), most_indent) + hanging_spaces : 0, ' ');
    Wrap further = limits;
    further.width -= font.width(indent);
    for (bool is_first = true; is_first || !rest.empty(); is_first = false) {
      if (lines.size() == limits.most_lines) {
        end_in_ellipsis(font, lines.back(), limits.width);
        return lines;
      }
      const std::size_t size = first_line_size(font, rest, is_first ? limits : further);
      lines.push_back((is_first ? "" : indent) + std::string(rest.substr(0, size)));
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', size), rest.size()));
    }
  }
  return lines;
}

double widest_word(const Font& font, std::string_view text) {
  double widest = 0;
  for (const std::string_view line : split(text, "\n")) {
    double begin = 0;
    for_each_break(font, line, [&](std::size_t, double width, Break here) {
      if (here >= Break::at_sign) widest = std::max(widest, width - std::exchange(begin, width));
      return true;
    });
  }
  return widest;
}

}  // namespace decant
