#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "base/plane.hpp"
#include "draw/look.hpp"

namespace decant {

struct Disc {
  Point at;
  double radius;
};

struct Rect {
  Box box;
  double corner = 0;
};

struct Text {
  Point at;  // on the line through the middle of the letters
  std::string text;
  double angle = 0;  // degrees clockwise
};
/// How far a text's baseline lies below its middle, as a share of its size.
inline constexpr double baseline_drop = 0.35;

struct Arrowhead {
  Point tip;
  Point direction;
  double size;
  double spread = 0.46;  // half its width, to its size

  std::array<Point, 3> corners() const {
    const Point base = tip - direction * size;
    const Point side = turned(direction) * (size * spread);
    return {tip, base + side, base - side};
  }
};

/// The state, link or other part of the figure that a shape belongs to.
struct Owner {
  enum Kind : std::uint8_t { none, state, link, badge, axes, heading, facts, caption, verdict };
  Kind kind = none;
  std::uint32_t index = 0;
  bool operator==(const Owner&) const = default;
};

struct Shape {
  std::variant<Path, Disc, Rect, Text, Arrowhead> form;
  Look look;
  Owner owner{};  // all the shapes of one owner stand together

  /// A path that is stroked and not filled.
  bool is_line() const {
    return std::holds_alternative<Path>(form) && look.stroke != Ink::none && look.fill == Ink::none;
  }
};
using Shapes = std::vector<Shape>;

/// Leaving out the width of its stroke.
Box bounds_of(const Shape& shape);

/// Adds lines of text, the first centred on `at`, and gives the height that they take.
inline double add_lines(Shapes& shapes, const std::vector<std::string>& lines, Point at, const Look& look,
                        Owner owner = {}) {
  const double height = look.font().line_height();
  for (const std::string& line : lines) {
    if (!line.empty()) shapes.push_back({Text{at, line}, look, owner});
    at.y += height;
  }
  return height * static_cast<double>(lines.size());
}

/// The part of the page between its margins.
struct Column {
  double left = 0;
  double width = 0;
};

/// A horizontal band of the page.
struct Section {
  Shapes shapes;
  double top = 0;
  double bottom = 0;
  bool is_cut = false;  // some of its steps are left out

  void shift(Point by);
};

/// All that is on the page, in the order of painting.
struct Drawing {
  Point size;
  double scale = 1;  // of the page's pixels to the units of all else here
  Section header, graph, landmarks, legend, storyboard;

  std::array<const Section*, 5> sections() const {
    return {&header, &graph, &landmarks, &legend, &storyboard};
  }
};

/// Numbers the looks in use, as writers meet them.
class LookTable {
 public:
  std::size_t number(const Look& look) {
    if (last_ < looks_.size() && looks_[last_] == look) return last_;
    last_ = static_cast<std::size_t>(std::ranges::find(looks_, look) - looks_.begin());
    if (last_ == looks_.size()) looks_.push_back(look);
    return last_;
  }
  const std::vector<Look>& looks() const { return looks_; }

 private:
  std::vector<Look> looks_;
  std::size_t last_ = 0;
};

}  // namespace decant
