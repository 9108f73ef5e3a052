#include "scene/font.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace decant {
namespace {

// Advances from the space to the tilde, in thousandths of the size, from Liberation Sans's own tables.
using Advances = std::array<std::uint16_t, 95>;
constexpr Advances regular{278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
                           556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
                           1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
                           667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
                           333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
                           556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};
constexpr Advances heavy{278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
                         556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
                         975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
                         667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
                         333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
                         611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};

double thousandths(std::uint32_t code, bool bold) {
  if (code >= ' ' && code <= '~') return (bold ? heavy : regular)[code - ' '];
  if (code == U'\u00b7' || code == U'\u00a0') return 278;
  if (code == U'\u201c' || code == U'\u201d') return 500;
  if (code > U'\u00e6' && code <= U'\u00ff') return 611;
  if (code == U'\u2190' || code == U'\u2192' || code == U'\u2026' || (code > '~' && code < 0x250))
    return 1000;
  const bool pictograph = code >= 0x1F000 || (code >= 0x2300 && code < 0x2C00);
  return pictograph ? 1400 : 1050;
}

}  // namespace

double Font::advance(char32_t code) const { return thousandths(code, bold) * size / 1000; }

double Font::width(std::string_view text) const {
  double total = 0;
  for (const char* at = text.begin(); at != text.end();)
    total += thousandths(utf8::unchecked::next(at), bold);
  return total * size / 1000;
}

double Font::width(const std::vector<std::string>& lines) const {
  double widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, width(line));
  return widest;
}

}  // namespace decant
