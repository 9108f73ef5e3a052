#include "export/paint/text_painter.hpp"

#include <numbers>

#include "base/text.hpp"
#include "export/paint/canvas.hpp"
#include "scene/faces/face.hpp"

namespace decant {
namespace {

constexpr double tolerated_excess = 1.02;  // of a text's width over the room that was kept for it
constexpr double image_resolution = 2;     // pixels to a unit of the typesetter: about all that emoji have

void require_glyphs(const Typesetter::Line& line) {
  for (const Typesetter::Run& run : line.runs)
    for (const PangoGlyphInfo& glyph : glyphs_of(run)) {
      if (!is_missing(glyph)) continue;
      const std::uint32_t code = glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
      fail(Error::bad_input,
           "no installed font can draw U+{:04X} ({}) in {}; install one that can, or write SVG", code,
           to_utf8(std::u32string(1, code)), quote(line.text));
    }
}

PangoFont* font_of(const Typesetter::Run& run) { return run.item->item->analysis.font; }

/// Such glyphs are pictures, and have no outlines.
bool is_coloured(const Typesetter::Run& run) {
  FcBool coloured = FcFalse;
  const FcPattern* font = LAZY(pango_fc_font_get_pattern)(reinterpret_cast<PangoFcFont*>(font_of(run)));
  LAZY(FcPatternGetBool)(font, FC_COLOR, 0, &coloured);
  return coloured == FcTrue;
}

}  // namespace

TextPainter::TextPainter(cairo_t* canvas, const Style& style)
    : canvas_(canvas),
      palette_(style.palette()),
      typesetter_(style.type.face ? style.type.face->family() : Family{}),
      is_document_(LAZY(cairo_surface_get_type)(LAZY(cairo_get_target)(canvas)) == CAIRO_SURFACE_TYPE_PDF) {}

void TextPainter::paint(const Text& text, const Look& look) {
  const Typesetter::Line line = typesetter_.set(text.text, look.bold);
  require_glyphs(line);
  if (const std::optional<Colour> halo = palette_.colour(look.stroke, look.opacity)) {
    {
      const Saved saved(canvas_);
      place(text, look, line.width);
      add_outlines(line);
    }
    stroke(canvas_, *halo, look);
  }
  const std::optional<Colour> ink = palette_.colour(look.fill);
  if (!ink) return;
  const Saved saved(canvas_);
  place(text, look, line.width);
  set_colour(canvas_, *ink);
  // In an image cairo would move each letter to a whole pixel, so there they are filled as shapes.
  if (!is_document_) {
    add_outlines(line);
    LAZY(cairo_fill)(canvas_);
  }
  for (const Typesetter::Run& run : line.runs) {
    if (is_coloured(run)) {
      show_as_image(run);
    } else if (is_document_) {
      show(line, run);
    }
  }
}

/// Puts the origin at the left end of the baseline, in the typesetter's units.
void TextPainter::place(const Text& text, const Look& look, double width) {
  const double scale = look.size / Typesetter::size;
  // The usual font is measured without being opened, and a wider one may have to stand in for it.
  const double room = look.face == nullptr ? look.font().width(text.text) : HUGE_VAL;
  const double across = room > 0 && width * scale > room * tolerated_excess ? room / width : scale;
  const double share_before = look.anchor == Anchor::start ? 0 : look.anchor == Anchor::middle ? 0.5 : 1;
  LAZY(cairo_translate)(canvas_, text.at.x, text.at.y);
  LAZY(cairo_rotate)(canvas_, text.angle * std::numbers::pi / 180);
  LAZY(cairo_translate)(canvas_, -share_before * width * across, look.size * baseline_drop);
  LAZY(cairo_scale)(canvas_, across, scale);
}

void TextPainter::add_outlines(const Typesetter::Line& line) {
  for (const Typesetter::Run& run : line.runs) {
    if (is_coloured(run)) continue;
    LAZY(cairo_move_to)(canvas_, run.left, 0);
    LAZY(pango_cairo_glyph_string_path)(canvas_, font_of(run), run.item->glyphs);
  }
}

void TextPainter::show(const Typesetter::Line& line, const Typesetter::Run& run) {
  LAZY(cairo_move_to)(canvas_, run.left, 0);
  LAZY(pango_cairo_show_glyph_item)(canvas_, line.text, run.item);
  LAZY(cairo_new_path)(canvas_);
}

// Left to itself, cairo gives a PDF's emoji one pixel to a point. One glyph at a time bounds the image.
void TextPainter::show_as_image(const Typesetter::Run& run) {
  constexpr double margin = Typesetter::size / 2;  // for ink outside the glyph's square
  constexpr int side = static_cast<int>((Typesetter::size + 2 * margin) * image_resolution);
  const Point origin{margin, margin + Typesetter::size};
  double left = run.left;
  for (PangoGlyphInfo glyph : glyphs_of(run)) {
    const Owned<cairo_surface_t> image(LAZY(cairo_image_surface_create)(CAIRO_FORMAT_ARGB32, side, side),
                                       LAZY(cairo_surface_destroy));
    const Owned<cairo_t> small(LAZY(cairo_create)(image.get()), LAZY(cairo_destroy));
    int cluster = 0;
    PangoGlyphString alone{1, &glyph, &cluster, 1};
    LAZY(cairo_scale)(small.get(), image_resolution, image_resolution);
    LAZY(cairo_set_source)(small.get(), LAZY(cairo_get_source)(canvas_));
    LAZY(cairo_move_to)(small.get(), origin.x, origin.y);
    LAZY(pango_cairo_show_glyph_string)(small.get(), font_of(run), &alone);
    check(LAZY(cairo_status)(small.get()));

    const Saved saved(canvas_);
    LAZY(cairo_translate)(canvas_, left - origin.x, -origin.y);
    LAZY(cairo_scale)(canvas_, 1 / image_resolution, 1 / image_resolution);
    LAZY(cairo_set_source_surface)(canvas_, image.get(), 0, 0);
    LAZY(cairo_paint)(canvas_);
    left += static_cast<double>(glyph.geometry.width) / PANGO_SCALE;
  }
}

}  // namespace decant
