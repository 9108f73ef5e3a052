#include "export/paint/painter.hpp"

#include "export/paint/canvas.hpp"
#include "export/paint/text_painter.hpp"

namespace decant {
namespace {

constexpr std::size_t crowd = 2000;  // shapes

class Painter {
 public:
  Painter(cairo_t* canvas, const Style& style)
      : canvas_(canvas), palette_(style.palette()), texts_(canvas, style) {}

  void paint(std::span<const Shape> shapes, const Shortcut& shortcut) {
    const bool is_crowded = shapes.size() >= crowd;
    while (!shapes.empty()) {
      const auto differs = [&first = shapes.front()](const Shape& shape) {
        return shape.look != first.look || shape.form.index() != first.form.index();
      };
      const std::span<const Shape> run(shapes.begin(), std::ranges::find_if(shapes, differs));
      shapes = shapes.subspan(run.size());
      if (is_crowded && shortcut(canvas_, run)) continue;
      for (const Shape& shape : run)
        std::visit([&](const auto& form) { paint_form(form, shape.look); }, shape.form);
    }
  }

 private:
  void paint_form(const Text& text, const Look& look) { texts_.paint(text, look); }

  void paint_form(const auto& form, const Look& look) {
    outline(canvas_, form);
    if (const auto fill = palette_.colour(look.fill)) {
      set_colour(canvas_, *fill);
      LAZY(cairo_fill_preserve)(canvas_);
    }
    if (const auto ink = palette_.colour(look.stroke, look.opacity)) stroke(canvas_, *ink, look);
    LAZY(cairo_new_path)(canvas_);
  }

  cairo_t* canvas_;
  const Palette& palette_;
  TextPainter texts_;
};

}  // namespace

void paint_figure(const Figure& figure, const Paper& paper, cairo_surface_t* surface,
                  const Shortcut& shortcut) {
  const Owned<cairo_t> owner(LAZY(cairo_create)(surface), LAZY(cairo_destroy));
  cairo_t* canvas = owner.get();
  if (paper.colour) {
    set_colour(canvas, *paper.colour);
    LAZY(cairo_paint)(canvas);
  }
  LAZY(cairo_scale)(canvas, paper.scale, paper.scale);
  LAZY(cairo_set_line_join)(canvas, CAIRO_LINE_JOIN_ROUND);
  Painter painter(canvas, figure.style);
  for (const Section* section : figure.drawing.sections()) painter.paint(section->shapes, shortcut);
  check(LAZY(cairo_status)(canvas));
}

}  // namespace decant
