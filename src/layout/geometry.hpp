#pragma once

#include <optional>
#include <vector>

#include "layout/lattice/walls.hpp"
#include "scene/sizes.hpp"

namespace decant {

/// The distances that every layout keeps.
struct Spacing {
  double name_gap = 4;        // from a line to its own name
  double name_clearance = 9;  // from a name to any other line, so that it has only one owner
  double lane = 11;           // between lines that run side by side
  double state_margin = 10;   // round a state, in a diagram
  double head = 9;            // the straight end that an arrowhead needs
  double stub = 6.5;          // the least that a line runs straight out of a state's layer
  double loop = 20;           // how far a self-loop reaches

  /// To fill a page: `across` times as far apart within a layer, and `along` more at each side of one.
  Spacing stretched(double across, double along) const {
    return {name_gap, name_clearance, lane * std::sqrt(across), state_margin * across, head, stub + along,
            loop};
  }
  /// For a figure with room to spare.
  Spacing airy() const {
    return {name_gap, name_clearance * 1.3, lane * 1.3, state_margin * 1.5, head, stub * 1.3, loop};
  }
};

/// A line, from the centre of one state to the centre of the other. A listed one has no curves.
struct Route {
  enum Manner : std::uint8_t {
    plain,
    faint,   // background, with no arrowhead
    feeder,  // only the first curve is its own; the rest is a rail
  };
  Path path;
  Manner manner = plain;
};

struct NameSpot {
  Box box;
  Point anchor;          // the point of the line that it stands by, where any badge sits
  bool on_line = false;  // for want of room beside it
};

/// Where the layers of a layered layout lie.
struct LayerGuides {
  struct Layer {
    Point centre;
    Box band;  // across its strip, and half-way to its neighbours
    std::uint32_t rank;
    std::size_t states;
    bool has_spine;
    bool is_counted = true;  // as a search that is shown under way has reached it
  };
  std::vector<Layer> layers;
  bool down = false;
  std::size_t strips = 1;
  double pitch = 0;  // from one layer to the next
};

struct LatticeGuides {
  /// Stands for all the moves along a wall to one corner.
  struct Rail {
    Path path;
    std::uint32_t line;  // the longest of them
    bool backward;       // against that line's direction
  };
  Grid grid;
  std::vector<Wall> walls;
  std::vector<Rail> rails;
  bool has_wall_moves = false;
  bool has_titles = true;  // room for the axes'
};

/// Where everything goes.
struct Geometry {
  std::vector<Point> centres;
  std::vector<Route> routes;                   // one for each line
  std::vector<std::optional<NameSpot>> names;  // likewise, or empty if no room was kept for any
  Box bounds;
  double spacing = 50;       // the usual distance between neighbouring states
  bool lines_apart = false;  // each can be followed to its end
  std::optional<LayerGuides> layers;
  std::optional<LatticeGuides> lattice;

  void shift(Point by);
  /// Moves all points apart. States keep their sizes, and names must be placed afresh.
  void zoom(double factor);
};

/// Round what is drawn, for half a heavy line or an arrowhead.
inline constexpr double ink_margin = 3;

/// The extent of the states, lines and names of a layout that kept room for names.
Box visible_bounds(const Sizes& sizes, const Geometry& geometry);

}  // namespace decant
