#include <cstdlib>
#include <future>

#include "draw/figures.hpp"
#include "export/paint/fine_marks.hpp"
#include "export/paint/painter.hpp"
#include "export/paint/png_file.hpp"

namespace decant::test {
namespace {

constexpr int side = 200;

Figure blank_figure() {
  Figure figure{{}, Style(), {}, {}};
  figure.drawing.size = {side, side};
  return figure;
}

/// Gives the number of shapes that cairo was spared.
std::size_t paint_on(Pixels& pixels, const Figure& figure, const Paper& paper, bool takes_shortcuts) {
  const Owned<cairo_surface_t> surface(
      LAZY(cairo_image_surface_create_for_data)(reinterpret_cast<unsigned char*>(pixels.row(0)),
                                                CAIRO_FORMAT_ARGB32, side, side, 4 * pixels.stride),
      LAZY(cairo_surface_destroy));
  std::size_t spared = 0;
  paint_figure(figure, paper, surface.get(), [&](cairo_t*, std::span<const Shape> run) {
    const bool is_painted =
        takes_shortcuts && paint_fine_marks(run, figure.style.palette(), paper.scale, pixels);
    spared += is_painted ? run.size() : 0;
    return is_painted;
  });
  return spared;
}

Shape random_mark(Dice& dice) {
  const Point at{dice.roll(-100, 10 * side + 100) / 10.0, dice.roll(-100, 10 * side + 100) / 10.0};
  const auto near = [&] { return at + Point{dice.roll(-150, 150) / 10.0, dice.roll(-150, 150) / 10.0}; };
  const Look line = pen(Ink::blue, dice.roll(2, 12) / 10.0, Dash::solid, dice.roll(3, 10) / 10.0);
  switch (dice.roll(0, 3)) {
    case 0: return {Path::line(at, near()), line};
    case 1: return {Path(at).curve_to(near(), near(), near()), line};
    case 2: return {Disc{at, dice.roll(2, 20) / 10.0}, paint(Ink::text)};
    default: return {Disc{at, dice.roll(10, 30) / 10.0}, paint(Ink::gold, Ink::text, 0.6)};
  }
}

}  // namespace

TEST_CASE("fine marks look as cairo paints them, on the page and over its edges", "[draw]") {
  Figure figure = blank_figure();
  Dice dice(1);
  for (int i = 0; i < 2000; ++i) figure.drawing.graph.shapes.push_back(random_mark(dice));
  const Paper paper = paper_for(figure, GENERATE(1.0, 3.0));
  Pixels ours(side, side);
  Pixels cairos(side, side);
  REQUIRE(paint_on(ours, figure, paper, true) == 2000);
  paint_on(cairos, figure, paper, false);
  double ink = 0, bias = 0, error = 0;
  for (int y = 0; y < side; ++y)
    for (int x = 0; x < side; ++x) {
      const auto red = [&](Pixels& pixels) { return static_cast<double>(pixels.row(y)[x] >> 16 & 0xFF); };
      ink += 0xFF - red(cairos);
      bias += red(ours) - red(cairos);
      error += std::abs(red(ours) - red(cairos));
    }
  CHECK(std::abs(bias) < 0.04 * ink);
  CHECK(error < 0.1 * ink);
}

TEST_CASE("paper of no colour gives a transparent PNG", "[draw]") {
  Figure figure = blank_figure();
  figure.drawing.graph.shapes.push_back(
      {Path::line({0, 100}, {side, 100}), pen(Ink::blue, 10, Dash::solid, 0.5)});
  Pixels pixels(side, side);
  paint_on(pixels, figure, {1, figure.drawing.size, std::nullopt}, false);
  const std::uint32_t on_the_line = pixels.row(100)[50];
  std::istringstream file(written([&](Writer& out) { write_png_file(pixels, true, out); }));

  const auto read = [](void* stream, unsigned char* data, unsigned size) {
    const bool is_read =
        !static_cast<std::istream*>(stream)->read(reinterpret_cast<char*>(data), size).fail();
    return is_read ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
  };
  const Owned<cairo_surface_t> image(
      LAZY(cairo_image_surface_create_from_png_stream)(read, static_cast<std::istream*>(&file)),
      LAZY(cairo_surface_destroy));
  REQUIRE(LAZY(cairo_image_surface_get_height)(image.get()) == side);
  const auto* decoded =
      reinterpret_cast<const std::uint32_t*>(LAZY(cairo_image_surface_get_data)(image.get()));
  CHECK(decoded[0] == 0);
  CHECK(decoded[100 * side + 50] == on_the_line);
  CHECK(on_the_line >> 24 == 0x80);
}

TEST_CASE("threads of a host that uses Pango paint and fork side by side", "[draw]") {
  const Owned<PangoFontMap, void> hosts_own(LAZY(pango_cairo_font_map_new)(), LAZY(g_object_unref));
  const auto files = [] {
    const StateSpace space = explore_dot("digraph { a -> b [label=\"水 😀\"]; b -> a [label=back] }", {"a"});
    const Solution solution = ask(space, {});
    std::string all;
    for (const char* font : {"", "serif"})
      for (const char* format : {"png", "pdf"}) all += render(space, solution, format, {.font = font});
    // AddressSanitizer's allocator may be locked in a child that is forked beside other threads.
    if (std::getenv("DECANT_SANITIZED") != nullptr) return all;
    return all + render(space, solution, "png", {.layout = "dot", .font = "monospace"});
  };
  const std::string alone = files();
  std::vector<std::future<std::string>> others(4);
  for (auto& other : others) other = std::async(std::launch::async, files);
  for (auto& other : others) CHECK((other.get() == alone));
}

}  // namespace decant::test
