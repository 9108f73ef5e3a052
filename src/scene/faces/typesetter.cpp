#include "scene/faces/typesetter.hpp"

#include <sys/mman.h>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

// Pango aborts or waits for ever if one of its threads finds no memory, and each reserves 72 MiB of
// addresses.
PangoFontMap* new_font_map() {
  constexpr std::size_t headroom = 320 * limits::mebibyte;
  const auto make = LAZY(pango_cairo_font_map_new);
  void* room = mmap(nullptr, headroom, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (room == MAP_FAILED) throw std::bad_alloc();
  munmap(room, headroom);
  return make();
}

void turn_off_hinting(PangoContext* context) {
  const Owned<cairo_font_options_t> options(LAZY(cairo_font_options_create)(),
                                            LAZY(cairo_font_options_destroy));
  LAZY(cairo_font_options_set_hint_style)(options.get(), CAIRO_HINT_STYLE_NONE);
  LAZY(cairo_font_options_set_hint_metrics)(options.get(), CAIRO_HINT_METRICS_OFF);
  LAZY(cairo_font_options_set_antialias)(options.get(), CAIRO_ANTIALIAS_GRAY);
  LAZY(pango_cairo_context_set_font_options)(context, options.get());
  LAZY(pango_context_set_round_glyph_positions)(context, FALSE);
}

// Pango sorts the fonts on a thread of its own. Counting them waits for it, so that no later fork meets it.
int count_fonts(PangoContext* context, const PangoFontDescription* font) {
  const Owned<PangoFontset, void> fonts(
      LAZY(pango_context_load_fontset)(context, font, LAZY(pango_language_get_default)()),
      LAZY(g_object_unref));
  int count = 0;
  const auto up_to_two = [](PangoFontset*, PangoFont*, gpointer seen) -> gboolean {
    return ++*static_cast<int*>(seen) == 2;
  };
  if (fonts) LAZY(pango_fontset_foreach)(fonts.get(), up_to_two, &count);
  return count;
}

// A browser takes every space from the first font, and Pango from the font of the letter before.
void keep_spaces_in_first_font(PangoLayout* layout, std::string_view text) {
  const Owned<PangoAttrList> attributes(LAZY(pango_attr_list_new)(), LAZY(pango_attr_list_unref));
  for (unsigned at = 1; at < text.size(); ++at) {
    if (text[at] != ' ' || static_cast<unsigned char>(text[at - 1]) < 0x80) continue;
    PangoAttribute* space = LAZY(pango_attr_fallback_new)(FALSE);
    space->start_index = at;
    space->end_index = at + 1;
    LAZY(pango_attr_list_insert)(attributes.get(), space);
  }
  LAZY(pango_layout_set_attributes)(layout, attributes.get());
}

}  // namespace

std::string as_shown(std::string_view text) {
  std::u32string codes = code_points(text);
  for (char32_t& code : codes) {
    const bool is_control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    const bool is_noncharacter = (code & 0xFFFE) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
    if (std::u32string_view(U"\t\n\r\u2028\u2029").find(code) != std::u32string_view::npos) {
      code = ' ';
    } else if (is_control || is_noncharacter) {
      code = U'\uFFFD';
    }
  }
  return to_utf8(codes);
}

Typesetter::Typesetter(const Family& family)
    : fonts_(new_font_map(), LAZY(g_object_unref)),
      context_(LAZY(pango_font_map_create_context)(fonts_.get()), LAZY(g_object_unref)) {
  turn_off_hinting(context_.get());
  LAZY(pango_context_set_base_dir)(context_.get(), PANGO_DIRECTION_LTR);
  const Owned<PangoFontDescription> font(LAZY(pango_font_description_new)(),
                                         LAZY(pango_font_description_free));
  const std::string names = fmt::format("{},{}", join(family.names, ","), family.generic);
  LAZY(pango_font_description_set_family)(font.get(), names.c_str());
  LAZY(pango_font_description_set_absolute_size)(font.get(), size * PANGO_SCALE);
  for (const PangoWeight weight : {PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_BOLD}) {
    LAZY(pango_font_description_set_weight)(font.get(), weight);
    if (count_fonts(context_.get(), font.get()) == 0)
      fail(Error::bad_input, "no font is installed; install fonts-liberation2, or write SVG");
    PangoLayout* layout =
        layouts_.emplace_back(LAZY(pango_layout_new)(context_.get()), LAZY(g_object_unref)).get();
    LAZY(pango_layout_set_font_description)(layout, font.get());
    LAZY(pango_layout_set_auto_dir)(layout, FALSE);
  }
}

double Typesetter::line_height() {
  set("x", false);
  int height = 0;
  LAZY(pango_layout_get_size)(layouts_.front().get(), nullptr, &height);
  return static_cast<double>(height) / PANGO_SCALE;
}

Typesetter::Line Typesetter::set(std::string_view text, bool bold) {
  const std::string shown = as_shown(text);
  PangoLayout* layout = layouts_[bold ? 1 : 0].get();
  LAZY(pango_layout_set_text)(layout, shown.c_str(), -1);
  keep_spaces_in_first_font(layout, shown);
  Line line{LAZY(pango_layout_get_text)(layout), {}};
  for (GSList* each = LAZY(pango_layout_get_line_readonly)(layout, 0)->runs; each != nullptr;
       each = each->next) {
    line.runs.push_back({static_cast<PangoGlyphItem*>(each->data), line.width});
    for (const PangoGlyphInfo& glyph : glyphs_of(line.runs.back()))
      line.width += static_cast<double>(glyph.geometry.width) / PANGO_SCALE;
  }
  return line;
}

}  // namespace decant
