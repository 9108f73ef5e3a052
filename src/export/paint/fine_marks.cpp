#include "export/paint/fine_marks.hpp"

namespace decant {
namespace {

constexpr double widest_line = 4;   // pixels. In a wider one it would show that ends are cut along an axis
constexpr double largest_dot = 12;  // pixels of radius
constexpr double flatness = 0.1;    // pixels by which a chord may leave its curve

int floored(double value) { return static_cast<int>(std::floor(value)); }

std::uint32_t opaque_pixel(Rgb colour) {
  const auto byte = [](double channel) { return static_cast<std::uint32_t>(std::lround(channel * 255)); };
  return 0xFF000000 | byte(colour.red) << 16 | byte(colour.green) << 8 | byte(colour.blue);
}

class Brush {
 public:
  explicit Brush(const Colour& colour)
      : ink_(spread(opaque_pixel(colour.rgb))), strength_(colour.opacity * 256) {}

  /// Covers a share of a pixel.
  void dab(std::uint32_t& pixel, double share) const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a call
    const auto weight = static_cast<std::uint64_t>(static_cast<int>(share * strength_ + 0.5));
    const std::uint64_t mixed = (ink_ * weight + spread(pixel) * (256 - weight) + halves) >> 8 & lanes;
    pixel = static_cast<std::uint32_t>(mixed | mixed >> 24);
  }

 private:
  // Each channel has 16 bits of one word, so that one multiplication scales all four.
  static constexpr std::uint64_t lanes = 0x00FF00FF00FF00FF;
  static constexpr std::uint64_t halves = 0x0080008000800080;
  static std::uint64_t spread(std::uint64_t pixel) { return (pixel | pixel << 24) & lanes; }

  std::uint64_t ink_;
  double strength_;
};

void paint_dot(Pixels& pixels, const Brush& brush, Point centre, double radius) {
  // The edge fades over one pixel, which adds a twelfth of pi to the area. A dot too small for that is paler.
  constexpr double fade = 1.0 / 12;
  const double core = std::sqrt(std::max(radius * radius - fade, 0.25));
  const double strength = radius * radius / (core * core + fade);
  const int right = std::min(floored(centre.x + core), pixels.width - 1);
  const int bottom = std::min(floored(centre.y + core), pixels.height - 1);
  for (int y = std::max(floored(centre.y - core), 0); y <= bottom; ++y)
    for (int x = std::max(floored(centre.x - core), 0); x <= right; ++x) {
      const double share = core + 0.5 - length(Point{x + 0.5, y + 0.5} - centre);
      if (share > 0) brush.dab(pixels.row(y)[x], std::min(share, 1.0) * strength);
    }
}

bool is_steep(Point step) { return std::abs(step.y) > std::abs(step.x); }

/// Whether two chords in a row advance along the same axis in the same direction.
bool runs_on(Point step, Point next) {
  return is_steep(step) == is_steep(next) && (is_steep(step) ? step.y * next.y : step.x * next.x) > 0;
}

/// An end of a chord. Where the line runs on, a column of pixels goes wholly to one chord, or it would pale.
struct End {
  Point at;
  bool runs_on;

  double x() const { return runs_on ? std::floor(at.x + 0.5) : at.x; }
};

// Steps along the longer axis, here called x, and covers the line's height in each column.
void paint_chord(Pixels& pixels, const Brush brush, End from, End to, double width) {
  const bool steep = is_steep(to.at - from.at);
  if (steep) {
    from.at = transposed(from.at);
    to.at = transposed(to.at);
  }
  if (from.at.x == to.at.x) return;
  if (from.at.x > to.at.x) std::swap(from, to);
  const std::ptrdiff_t along = steep ? pixels.stride : 1;
  const std::ptrdiff_t across = steep ? 1 : pixels.stride;
  const double columns = steep ? pixels.height : pixels.width;
  const double rows = steep ? pixels.width : pixels.height;
  const double slope = (to.at.y - from.at.y) / (to.at.x - from.at.x);
  const double half = width / 2 * std::sqrt(1 + slope * slope);
  const double right = std::min(to.x(), columns);
  const double left = std::max(from.x(), 0.0);
  if (left >= right) return;
  for (int x = static_cast<int>(left); x < right; ++x) {
    const double enters = std::max<double>(x, left);
    const double leaves = std::min(x + 1.0, right);
    const double middle = from.at.y + slope * ((enters + leaves) / 2 - from.at.x);
    const double top = std::max(middle - half, 0.0);
    const double bottom = std::min(middle + half, rows);
    for (int y = static_cast<int>(top); y < bottom; ++y)
      brush.dab(pixels.row(0)[x * along + y * across],
                (std::min(y + 1.0, bottom) - std::max<double>(y, top)) * (leaves - enters));
  }
}

/// In pixels, and into as few chords as look smooth there. `Path::flattened` takes as many at any size.
void cut_into_chords(const Path& path, double scale, Polyline& corners) {
  corners.assign(1, path.points().front() * scale);
  for (std::size_t curve = 0; curve < path.curves(); ++curve) {
    const Point* p = &path.points()[3 * curve];
    if (!path.is_straight(curve)) {
      // Wang's bound on the chords that a cubic needs.
      const double bend = std::max(length(p[0] - p[1] * 2 + p[2]), length(p[1] - p[2] * 2 + p[3])) * scale;
      const int chords = 1 + static_cast<int>(std::sqrt(0.75 * bend / flatness));
      for (int i = 1; i < chords; ++i)
        corners.push_back(path.at(static_cast<double>(curve) + static_cast<double>(i) / chords) * scale);
    }
    corners.push_back(p[3] * scale);
  }
}

void paint_lines(std::span<const Shape> run, const Brush& brush, double scale, Pixels& pixels) {
  Polyline corners;
  for (const Shape& shape : run) {
    cut_into_chords(std::get<Path>(shape.form), scale, corners);
    End from{corners.front(), false};
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const End to{corners[i],
                   i + 1 < corners.size() && runs_on(corners[i] - from.at, corners[i + 1] - corners[i])};
      paint_chord(pixels, brush, from, to, shape.look.width * scale);
      from = to;
    }
  }
}

}  // namespace

bool paint_fine_marks(std::span<const Shape> run, const Palette& palette, double scale, Pixels& pixels) {
  const Look& look = run.front().look;
  const std::optional<Colour> fill = palette.colour(look.fill);
  const std::optional<Colour> ink = palette.colour(look.stroke, look.opacity);
  if (look.dash != Dash::solid) return false;
  if (run.front().is_line() && look.width * scale <= widest_line) {
    paint_lines(run, Brush(*ink), scale, pixels);
    return true;
  }
  const auto is_dot = [&](const Shape& shape) {
    const Disc* disc = std::get_if<Disc>(&shape.form);
    return disc != nullptr && disc->radius * scale <= largest_dot;
  };
  if (!fill || (ink && ink->opacity < 1) || !std::ranges::all_of(run, is_dot)) return false;
  const double rim = ink ? look.width / 2 : 0;
  const Brush fill_brush(*fill);
  const Brush rim_brush(ink.value_or(*fill));
  for (const Shape& shape : run) {
    const Disc& disc = std::get<Disc>(shape.form);
    if (ink) paint_dot(pixels, rim_brush, disc.at * scale, (disc.radius + rim) * scale);
    paint_dot(pixels, fill_brush, disc.at * scale, std::max(disc.radius - rim, 0.0) * scale);
  }
  return true;
}

}  // namespace decant
