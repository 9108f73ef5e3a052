#include "export/paint/batches.hpp"

#include "export/paint/canvas.hpp"

namespace decant {
namespace {

// Translucent lines darken where they cross only if they are in different strokes. So a run is dealt out like
// cards, to enough batches that few which cross share one.
constexpr std::size_t least_batches = 64;
constexpr std::size_t largest_batch = 256;  // as readers are slow over a long path

template <class Add>
void deal(cairo_t* canvas, std::span<const Shape> run, const Colour& colour, const Look& look, Add add) {
  const std::size_t batches = std::max(std::min(run.size(), least_batches), run.size() / largest_batch);
  for (std::size_t batch = 0; batch < batches; ++batch) {
    for (std::size_t i = batch; i < run.size(); i += batches) add(run[i]);
    stroke(canvas, colour, look);
  }
}

}  // namespace

bool paint_in_batches(cairo_t* canvas, std::span<const Shape> run, const Palette& palette) {
  const Look& look = run.front().look;
  const std::optional<Colour> fill = palette.colour(look.fill);
  const std::optional<Colour> ink = palette.colour(look.stroke, look.opacity);
  if (run.front().is_line()) {
    deal(canvas, run, *ink, look, [&](const Shape& shape) { outline(canvas, std::get<Path>(shape.form)); });
    return true;
  }
  const Disc* first = std::get_if<Disc>(&run.front().form);
  const auto is_alike = [&](const Shape& shape) {
    return std::get<Disc>(shape.form).radius == first->radius;
  };
  if (first == nullptr || !fill || ink || !std::ranges::all_of(run, is_alike)) return false;
  // A round pen that does not move draws a disc with four numbers, where curves take twenty-six.
  const Saved saved(canvas);
  LAZY(cairo_set_line_cap)(canvas, CAIRO_LINE_CAP_ROUND);
  deal(canvas, run, *fill, pen(look.fill, 2 * first->radius), [&](const Shape& shape) {
    const Point at = std::get<Disc>(shape.form).at;
    LAZY(cairo_move_to)(canvas, at.x, at.y);
    LAZY(cairo_line_to)(canvas, at.x, at.y);
  });
  return true;
}

}  // namespace decant
