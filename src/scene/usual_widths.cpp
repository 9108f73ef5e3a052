#include "scene/usual_widths.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace decant {
namespace {

/// The widths of all characters from `first` up to the next row's. Each one of ASCII has a row.
struct Row {
  char32_t first;
  std::int16_t regular, bold;
};
constexpr Row rows[]{
#include "scene/usual_widths.inc"
};

constexpr char32_t end_of_ascii = 0x80;
constexpr char32_t joiner = 0x200D;
constexpr char32_t as_emoji = 0xFE0F;
constexpr char32_t an_emoji = 0x1F600;

bool is_skin_tone(char32_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; }

int alone(char32_t code, bool bold) {
  const Row& row =
      code < end_of_ascii ? rows[code] : *std::prev(std::ranges::upper_bound(rows, code, {}, &Row::first));
  return bold ? row.bold : row.regular;
}

}  // namespace

int usual_width(char32_t previous, char32_t code, bool bold) {
  const int width = alone(code, bold);
  if (code < joiner) return width;
  // An emoji may be spelt in several characters.
  const int emoji = alone(an_emoji, bold);
  if (code == as_emoji) return alone(previous, bold) == 0 ? 0 : std::max(emoji - alone(previous, bold), 0);
  if (previous == joiner && width == emoji) return 0;
  return is_skin_tone(code) && alone(previous, bold) == emoji ? 0 : width;
}

}  // namespace decant
