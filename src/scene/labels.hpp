#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/plane.hpp"
#include "scene/scene.hpp"
#include "scene/wrap.hpp"

namespace decant {

/// One way to label states, which a layout may try.
struct LabelStyle {
  bool compact = false;     // the least size of text, with little room round it
  bool only_chief = false;  // the states that do not stand out are dots
  double wrap = 320;        // the widest line
  std::size_t most_lines = 60;
  double least_radius = 16;
  bool grows_for_ends = false;  // a state with many lines
  double widest_circle = 21;    // the largest radius, past which labels go in boxes
};

/// A row under a state's label, where its moves are listed.
struct CardRow {
  enum Kind : std::uint8_t { target, loop, move };  // a loop's first row has a sign in front
  Kind kind;
  std::uint32_t link;  // that it names
  Point at;            // where its text begins, from the state's top left corner
  std::string text;
};

struct Label {
  std::vector<std::string> lines;
  Outline outline;
  double heading = 0;  // the height of its own text's part, if rows follow
  std::vector<CardRow> rows{};
  std::size_t footnotes = 0;  // its last lines, which tell a group's size or what a tint stands for
  double picture = 0;         // the height of one that stands above those
};

/// Which states carry text, and how large every state is. By default all are dots.
struct Labels {
  std::vector<Label> used;
  std::vector<std::uint32_t> places;  // of each state's in `used`; empty if there are none
  bool all = false;
  bool are_cut = false;  // some end in an ellipsis
  bool compact = false;
  Font font;
  double dot = 3;
  double solution_dot = 5.5;
  double goal_dot = 0;    // the least, off the solution
  double least_end = 4;   // the least dot of the start and of the goal reached
  bool has_beads = true;  // a trace's states show on its line

  bool any() const { return !used.empty(); }
  /// Null for a dot.
  const Label* of(std::size_t state) const {
    return any() && places[state] != no_state ? &used[places[state]] : nullptr;
  }
  /// One that holds every label.
  Outline largest() const;
  /// Dots that suit states this far apart.
  void size_dots(const Scene& scene, double spacing, double solution_spacing);
  /// Goals stay visible among the least dots, and the more so the fewer they are.
  void size_goals(const Scene& scene);

  Outline outline(const StateMarks& marks, const Label* label) const;
  /// The outline with any ring.
  Outline extent(const StateMarks& marks, const Label* label) const;
};

bool could_label(std::size_t states, double area);

/// None if there are more such states than could fit in this area.
std::optional<Labels> label_states(const Scene& scene, const Typography& type, const LabelStyle& style,
                                   double area);

/// Round a picture: a frame in the state's colour, and a margin within it.
inline constexpr double picture_frame = 3.5;
inline constexpr double picture_margin = 2;

/// A smaller dot shows no more than its colour.
inline constexpr double least_dot_with_form = 2;

/// No word of a label or a name is broken unless it is wider than this.
inline constexpr double widest_unbroken = 420;

}  // namespace decant
