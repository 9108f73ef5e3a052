#include "base/child_process.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/paint/batches.hpp"
#include "export/paint/canvas.hpp"
#include "export/paint/painter.hpp"
#include "scene/faces/typesetter.hpp"

namespace decant {
namespace {

constexpr double points_per_pixel = 0.75;

// No exception may pass through cairo.
cairo_status_t append(void* file, const unsigned char* data, unsigned size) {
  try {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

std::string document_of(const Figure& figure) {
  const Paper paper = paper_for(figure, points_per_pixel);
  const auto no_forks = hold_off_forks();
  std::string file;
  const Owned<cairo_surface_t> surface(
      LAZY(cairo_pdf_surface_create_for_stream)(append, &file, paper.size.x, paper.size.y),
      LAZY(cairo_surface_destroy));
  check(LAZY(cairo_surface_status)(surface.get()));
  const auto describe = LAZY(cairo_pdf_surface_set_metadata);
  // Left alone, cairo stamps the time, and no two runs give the same bytes.
  describe(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
  describe(surface.get(), CAIRO_PDF_METADATA_TITLE, as_shown(one_line(figure.scene.heading)).c_str());
  paint_figure(figure, paper, surface.get(), [&](cairo_t* canvas, std::span<const Shape> run) {
    return paint_in_batches(canvas, run, figure.style.palette());
  });
  LAZY(cairo_surface_finish)(surface.get());
  check(LAZY(cairo_surface_status)(surface.get()));
  return file;
}

}  // namespace

void write_pdf(Job& job, Writer& out) { out << document_of(job.figure()); }

}  // namespace decant
