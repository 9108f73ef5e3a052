#pragma once

#include "draw/picture.hpp"
#include "draw/style.hpp"
#include "layout/geometry.hpp"
#include "scene/measure.hpp"

namespace decant {

enum class Labelling { automatic, all, states, pictures, none };
enum class Direction { either, down, right };

/// What is written beside the lines. With `costs`, steps keep their names, and other moves have their costs,
/// if any.
enum class Naming { names, costs, nothing };

/// How large the graph may be.
struct Room {
  static constexpr double narrow_width = 440;

  double width = 0;
  double widest = 0;   // what it may take if that keeps every name
  double height = 0;   // what suits the page
  double tallest = 0;  // what it may take if that makes room for labels
  bool is_width_given = false;
  bool is_height_given = false;

  /// As a column of print is, where names win over all else.
  bool is_narrow() const { return width < narrow_width; }
  bool is_to_fill() const { return is_width_given && is_height_given; }
  /// Its width, and that many times the height that suits the page, if it may take so much.
  Point stretched(double factor) const { return {width, std::min(height * factor, tallest)}; }
  double area() const { return width * tallest; }
  /// The most that a figure may take when it must name what it shows.
  Point utmost() const;
};

/// What is slow to find, and the same on every page that is tried for one scene.
struct Groundwork {
  std::unique_ptr<Picture> picture;           // of any state, if they stand for the labels
  std::optional<std::vector<Point>> shape{};  // once it has been sought; empty if the graph has none
};

/// What a layout is asked for.
struct Brief {
  const Scene& scene;
  const Style& style;
  Groundwork& groundwork;
  Room room;
  Labelling labelling = Labelling::automatic;
  Direction direction = Direction::either;
  double timeout = 20;

  bool must_label() const { return labelling != Labelling::automatic && labelling != Labelling::none; }
  /// Labels that were asked for are never cut short.
  LabelStyle as_asked(LabelStyle labels) const {
    if (must_label()) labels.most_lines = SIZE_MAX;
    return labels;
  }
  Naming naming() const { return may_name() ? Naming::names : Naming::nothing; }
  bool may_name() const { return labelling != Labelling::states && labelling != Labelling::none; }
};

/// A landmark's picture or a step's number, beside a state.
struct Pin {
  std::uint32_t state;
  Box box;  // from the state's centre
  std::optional<std::size_t> landmark{};
  std::uint32_t number = 0;
  Badge badge = Badge::solution;
};

/// A scene's text at the sizes chosen for it, and where everything goes.
struct Arrangement {
  Lines lines;
  Labels labels;
  Names names;  // empty unless the geometry has spots for them
  Geometry geometry;
  bool is_named = false;  // every move has its name, in its line's spot or in a list
  bool has_axes = false;
  bool is_shape = false;  // of dots
  std::vector<Pin> pins{};

  bool has_only_costs() const {
    return !is_named && std::ranges::any_of(names, [](const Name& name) { return !name.rows.empty(); });
  }
  Outline extent(const Scene& scene, std::size_t state) const {
    return labels.extent(scene.states[state], labels.of(state));
  }
};

/// An arrangement that still lacks its geometry.
struct Measured {
  Arrangement arrangement;
  Sizes sizes;
};

/// The lines of a figure in which each can be followed.
Lines lines_to_follow(const Brief& brief, Naming naming);

/// Labels every state, and keeps room for the steps' badges and, given a style, for every name.
Measured measure_in_full(const Brief& brief, const Lines& lines, const LabelStyle& labels,
                         const std::optional<NameStyle>& names);

/// From centre to centre. It is 0 without steps.
double mean_step(const Scene& scene, const SceneTrace& trace, const Geometry& geometry);

/// Whether a graph is one that is always named in full, where the page allows.
bool is_small(const Scene& scene);
/// The same, where many moves share few lines or are listed.
bool is_small(const Scene& scene, const Lines& lines);

}  // namespace decant
