#include "scene/font.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "scene/faces/face.hpp"
#include "scene/usual_widths.hpp"

namespace decant {

void Tape::advance() {
  if (font_.face == nullptr) {
    const char* at = rest_.begin();
    const char32_t code = utf8::unchecked::next(at);
    rest_ = {at, rest_.end()};
    thousandths_ += usual_width(std::exchange(previous_, code), code, font_.bold);
    return;
  }
  if (word_.empty()) word_ = font_.face->take_word(rest_, font_.bold);
  thousandths_ += word_.front();
  word_ = word_.subspan(1);
}

double Font::leading() const {
  constexpr double usual = 1.15;
  constexpr double most = 1.6;  // fonts for mathematics claim several times their size
  return face != nullptr ? std::clamp(face->leading(), usual, most) : usual;
}

double Font::width(std::string_view text) const {
  Tape tape(*this, text);
  while (!tape.at_end()) tape.advance();
  return tape.width();
}

double Font::width(const std::vector<std::string>& lines) const {
  double widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, width(line));
  return widest;
}

Typography typography_in(std::string_view font) {
  if (font.empty()) return {};
  const auto face = std::make_shared<const Face>(find_family(font));
  return {face, face->css()};
}

}  // namespace decant
