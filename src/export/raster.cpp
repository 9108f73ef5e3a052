#include <cairo-pdf.h>
#include <dlfcn.h>
#include <librsvg/rsvg.h>

#include "base/child_process.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/job.hpp"
#include "export/svg.hpp"

// Linked in the usual way, librsvg and the forty libraries behind it would make every run start several
// times more slowly. So they are loaded here, in the child that renders.
#define RSVG(function) symbol<decltype(function)>(#function)

namespace decant {
namespace {

template <class Function>
Function* symbol(const char* name) {
  static void* const library = dlopen("librsvg-2.so.2", RTLD_LAZY);
  void* address = library != nullptr ? dlsym(library, name) : nullptr;
  if (address == nullptr)
    fail(Error::limit,
         "cannot load librsvg for PNG or PDF: either memory ran out, or librsvg2-2 is not installed ({})",
         dlerror());
  return reinterpret_cast<Function*>(address);
}

cairo_status_t pass_on(void* out, const unsigned char* data, unsigned size) {
  *static_cast<Writer*>(out) << std::string_view(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    fail(Error::limit, "cairo could not draw the figure: {}", RSVG(cairo_status_to_string)(status));
}

// Nothing is freed here: the child exits next.
void render(const Figure& figure, cairo_surface_t* surface, Point size) {
  check(RSVG(cairo_surface_status)(surface));
  const std::string svg = written([&](Writer& out) { write_figure_as_svg(figure, false, out); });
  GError* error = nullptr;
  GInputStream* stream =
      RSVG(g_memory_input_stream_new_from_data)(svg.data(), static_cast<gssize>(svg.size()), nullptr);
  RsvgHandle* handle =
      RSVG(rsvg_handle_new_from_stream_sync)(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
  const RsvgRectangle viewport{0, 0, size.x, size.y};
  if (handle == nullptr ||
      RSVG(rsvg_handle_render_document)(handle, RSVG(cairo_create)(surface), &viewport, &error) == 0)
    fail(Error::limit, "librsvg could not draw the figure ({}); write SVG instead", error->message);
}

const Figure& renderable_figure(Job& job) {
  const Figure& figure = job.figure();
  const std::size_t elements =
      figure.drawing.graph.shapes.size() + figure.scene.states.size() + figure.arrangement.lines.links.size();
  if (elements > limits::raster_elements)
    fail(Error::limit, "the figure has {}, past the {} that librsvg draws; write SVG or DOT, or use a --view",
         counted(elements, "element"), grouped(limits::raster_elements));
  return figure;
}

}  // namespace

void write_png(Job& job, Writer& out) {
  const Figure& figure = renderable_figure(job);
  const Point size{std::ceil(figure.drawing.size.x * job.options.scale),
                   std::ceil(figure.drawing.size.y * job.options.scale)};
  if (std::max(size.x, size.y) > limits::png_side || size.x * size.y > limits::png_pixels)
    fail(Error::limit,
         "a PNG of {:.0f} by {:.0f} pixels is past the limit of {:.0f} a side or {:.0f} million in all; "
         "lower --scale",
         size.x, size.y, limits::png_side, limits::png_pixels / 1e6);
  run_in_child("librsvg", out, [&](Writer& pipe) {
    cairo_surface_t* surface = RSVG(cairo_image_surface_create)(CAIRO_FORMAT_RGB24, static_cast<int>(size.x),
                                                                static_cast<int>(size.y));
    render(figure, surface, size);
    check(RSVG(cairo_surface_write_to_png_stream)(surface, pass_on, &pipe));
  });
}

void write_pdf(Job& job, Writer& out) {
  constexpr double points_per_pixel = 0.75;
  const Figure& figure = renderable_figure(job);
  const Point size = figure.drawing.size * points_per_pixel;
  run_in_child("librsvg", out, [&](Writer& pipe) {
    cairo_surface_t* surface = RSVG(cairo_pdf_surface_create_for_stream)(pass_on, &pipe, size.x, size.y);
    // Left alone, cairo stamps the time, and no two runs give the same bytes.
    RSVG(cairo_pdf_surface_set_metadata)(surface, CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
    RSVG(cairo_pdf_surface_set_metadata)
    (surface, CAIRO_PDF_METADATA_TITLE, one_line(figure.scene.heading).c_str());
    render(figure, surface, size);
    RSVG(cairo_surface_finish)(surface);
    check(RSVG(cairo_surface_status)(surface));
  });
}

}  // namespace decant
