#pragma once

#include "draw/drawing.hpp"
#include "draw/style.hpp"
#include "scene/faces/typesetter.hpp"

namespace decant {

class TextPainter {
 public:
  TextPainter(cairo_t* canvas, const Style& style);

  /// Throws if no font has one of its characters.
  void paint(const Text& text, const Look& look);

 private:
  void place(const Text& text, const Look& look, double width);
  void add_outlines(const Typesetter::Line& line);
  void show(const Typesetter::Line& line, const Typesetter::Run& run);
  void show_as_image(const Typesetter::Run& run);

  cairo_t* canvas_;
  const Palette& palette_;
  Typesetter typesetter_;
  bool is_document_;  // whose text must stay text
};

}  // namespace decant
