#include "base/child_process.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/paint/fine_marks.hpp"
#include "export/paint/painter.hpp"
#include "export/paint/png_file.hpp"

namespace decant {
namespace {

// 800 times 1.1 is a hair over 880.
double whole_pixels(double length) { return std::max(std::ceil(length - 1e-6), 1.0); }

void paint_pixels(const Figure& figure, const Paper& paper, Pixels& pixels) {
  const auto no_forks = hold_off_forks();
  const Owned<cairo_surface_t> surface(
      LAZY(cairo_image_surface_create_for_data)(reinterpret_cast<unsigned char*>(pixels.row(0)),
                                                CAIRO_FORMAT_ARGB32, pixels.width, pixels.height,
                                                4 * pixels.stride),
      LAZY(cairo_surface_destroy));
  paint_figure(figure, paper, surface.get(), [&](cairo_t*, std::span<const Shape> run) {
    LAZY(cairo_surface_flush)(surface.get());
    const bool is_painted = paint_fine_marks(run, figure.style.palette(), paper.scale, pixels);
    LAZY(cairo_surface_mark_dirty)(surface.get());
    return is_painted;
  });
}

}  // namespace

void write_png(Job& job, Writer& out) {
  const Figure& figure = job.figure();
  const Paper paper = paper_for(figure, job.options.scale);
  const Point size{whole_pixels(paper.size.x), whole_pixels(paper.size.y)};
  if (std::max(size.x, size.y) > limits::png_side || size.x * size.y > limits::png_pixels)
    fail(Error::limit,
         "a PNG of {:.0f} by {:.0f} pixels is past the limit of {:.0f} a side or {:.0f} million in all; "
         "lower --scale",
         size.x, size.y, limits::png_side, limits::png_pixels / 1e6);
  Pixels pixels(static_cast<int>(size.x), static_cast<int>(size.y));
  paint_pixels(figure, paper, pixels);
  write_png_file(pixels, !paper.colour, out);
}

}  // namespace decant
