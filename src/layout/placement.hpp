#pragma once

#include <string>
#include <vector>

#include "draw/drawing.hpp"
#include "scene/labels.hpp"

namespace decant {

/// Where on the page a layout may draw.
struct Room {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;   // what suits the page
  double tallest = 0;  // what it may take if that makes room for labels
  double timeout = 20;

  double area() const { return width * tallest; }
};

/// A link's line, from the centre of one state to the centre of the other.
struct Route {
  enum Manner : std::uint8_t {
    plain,
    faint,   // background, with no arrowhead
    feeder,  // only the first curve is its own; the rest is a rail in the backdrop
  };
  Path path;
  Manner manner = plain;
};

/// Where everything in a scene goes.
struct Placement {
  std::vector<Point> centres;
  std::vector<Route> routes;  // one for each link
  Labels labels;
  Shapes backdrop;
  double bottom = 0;
  double spacing = 50;  // the usual distance between neighbouring states

  double line_width = 1.3;
  double line_opacity = 0.8;
  double step_width = 3.4;
  bool arrowheads = true;          // on one-way moves
  bool two_tone = true;            // each half of a two-way line has the style of the move towards that end
  bool slopes_tell_kinds = false;  // so all kinds can have one weight
  bool badges_at_tails = false;
  bool bands_ties = true;                  // moves of equally good solutions lie on a gold band
  Look faint_look = pen(Ink::faint, 0.7);  // opaque, so that overlaps never darken
  std::string faint_meaning;
  std::vector<std::pair<Point, std::string>> slopes;  // directions, for the legend
  std::string note;
  std::string key;  // how to tell which state a dot is, if the layout gives a way

  Outline extent(const Scene& scene, std::size_t state) const {
    return labels.extent(scene.states[state], labels.has(state));
  }
  /// Lightens lines until their ink, `length` in all, covers little of `area`.
  void thin_lines(double length, double area);
};

}  // namespace decant
