#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "scene/faces/family.hpp"
#include "scene/faces/pango.hpp"

namespace decant {

/// On one line, with U+FFFD for what is not meant to be seen, as in our SVG.
std::string as_shown(std::string_view text);

/// Shapes text as a browser does for our SVG: unhinted, in a line that runs from left to right.
/// It shares no Pango object with its host or with another thread. Hold off forks while using it.
class Typesetter {
 public:
  /// All text is set at this size, and scaled by whoever uses it.
  static constexpr double size = 64;

  /// Glyphs of one font.
  struct Run {
    PangoGlyphItem* item;
    double left;
  };
  struct Line {
    const char* text;       // with as many characters as were given
    std::vector<Run> runs;  // from left to right
    double width = 0;
  };

  explicit Typesetter(const Family& family);

  /// Good until the next call.
  Line set(std::string_view text, bool bold);
  /// Of a line in the family's own font.
  double line_height();

 private:
  Owned<PangoFontMap, void> fonts_;
  Owned<PangoContext, void> context_;
  std::vector<Owned<PangoLayout, void>> layouts_;  // regular and bold
};

/// True of the box that stands for a character which no font has.
inline bool is_missing(const PangoGlyphInfo& glyph) { return (glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0; }

inline std::span<const PangoGlyphInfo> glyphs_of(const Typesetter::Run& run) {
  return {run.item->glyphs->glyphs, static_cast<std::size_t>(run.item->glyphs->num_glyphs)};
}

}  // namespace decant
