#include "scene/faces/face.hpp"

#include <utf8.h>

#include "base/child_process.hpp"
#include "base/text.hpp"
#include "scene/faces/typesetter.hpp"
#include "scene/usual_widths.hpp"

namespace decant {
namespace {

// Wrapping measures from each line's beginning, which would shape a text without spaces over and over.
constexpr std::size_t longest_word = 200;  // bytes

/// With the space after it.
std::string_view first_piece(std::string_view text) {
  const char* end = text.begin();
  while (end != text.end() && static_cast<std::size_t>(end - text.begin()) < longest_word)
    if (utf8::unchecked::next(end) == ' ') break;
  return {text.begin(), end};
}

}  // namespace

Face::Face(Family family) : family_(std::move(family)), css_(family_.css()) {
  const auto no_forks = hold_off_forks();
  typesetter_ = std::make_unique<Typesetter>(family_);
  leading_ = typesetter_->line_height() / Typesetter::size;
}

Face::~Face() {
  const auto no_forks = hold_off_forks();
  typesetter_.reset();
}

std::span<const float> Face::take_word(std::string_view& text, bool bold) const {
  const std::string_view word = first_piece(text);
  text.remove_prefix(word.size());
  const std::scoped_lock lock(mutex_);
  auto& words = words_[bold ? 1 : 0];
  const auto known = words.find(word);
  return (known != words.end() ? known : words.emplace(word, measure(word, bold)).first)->second;
}

std::vector<float> Face::measure(std::string_view word, bool bold) const {
  constexpr double to_thousandths = 1000 / (Typesetter::size * PANGO_SCALE);
  const auto no_forks = hold_off_forks();
  const Typesetter::Line line = typesetter_->set(word, bold);
  const std::u32string codes = code_points(word);
  std::vector<float> advances(codes.size());
  for (const Typesetter::Run& run : line.runs) {
    const int* cluster = run.item->glyphs->log_clusters;
    for (const PangoGlyphInfo& glyph : glyphs_of(run)) {
      const auto place = static_cast<std::size_t>(
          utf8::unchecked::distance(line.text, line.text + run.item->item->offset + *cluster++));
      // Whoever reads the SVG may have a font that is missing here.
      advances[place] +=
          static_cast<float>(is_missing(glyph) ? usual_width(0, glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, bold)
                                               : glyph.geometry.width * to_thousandths);
    }
  }
  return advances;
}

}  // namespace decant
