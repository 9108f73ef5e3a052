#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/plane.hpp"
#include "scene/font.hpp"
#include "scene/scene.hpp"

namespace decant {

/// One way to label states, which a layout may try.
struct LabelStyle {
  bool compact = false;        // the least size of text, with little room round it
  bool solution_only = false;  // the other states are dots
  double wrap = 320;           // the widest line
  double widest_circle = 21;   // the largest radius, past which labels go in boxes
};

/// A state's outline: a box with rounded corners, of which a circle is one.
struct Outline {
  Point half;
  double corner = 0;

  /// How far a point, measured from the centre, lies outside. Negative within.
  double distance(Point offset) const {
    const Point past{std::abs(offset.x) - half.x + corner, std::abs(offset.y) - half.y + corner};
    return length({std::max(past.x, 0.0), std::max(past.y, 0.0)}) + std::min(std::max(past.x, past.y), 0.0) -
           corner;
  }
  Outline grown(double margin) const { return {half + Point{margin, margin}, corner + margin}; }
};

/// Which states carry text, and how large every state is. By default all are dots.
struct Labels {
  std::vector<std::vector<std::string>> lines;  // for each state; none for a dot
  bool all = false;
  bool compact = false;
  double font_size = 11;
  Outline box;  // of every labelled state
  double dot = 3;
  double solution_dot = 5.5;

  bool any() const { return !lines.empty(); }
  bool has(std::size_t state) const { return any() && !lines[state].empty(); }
  /// Dots that suit states this far apart.
  void size_dots(double spacing, double solution_spacing);

  Outline outline(const StateMarks& marks, bool labelled) const;
  /// How far outside its outline a goal's ring lies.
  double ring(const StateMarks& marks, bool labelled) const;
  /// The outline with any ring.
  Outline extent(const StateMarks& marks, bool labelled) const {
    return outline(marks, labelled).grown(marks.roles.goal ? ring(marks, labelled) : 0);
  }
};

/// None if there are more such states than could fit in this area, or a label is too long.
std::optional<Labels> label_states(const Scene& scene, const LabelStyle& style, double area);

/// A label without the conjunction sign with which TLC begins each line.
std::string without_conjuncts(const std::string& label);
/// A label without the punctuation that a node can spare: `(0, 6)` as `0,6`.
std::string short_label(const std::string& label);

}  // namespace decant
