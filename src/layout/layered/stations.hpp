#pragma once

#include "layout/geometry.hpp"
#include "layout/layered/layering.hpp"

namespace decant {

/// Where one layer stands on the page.
struct Station {
  Point centre;
  Point forward;  // towards the next layer
  Point across;   // towards later rows
  double depth;   // half its size, forward
  std::size_t strip;

  Point at(double along, double offset) const { return centre + forward * along + across * offset; }
};

/// Layers that follow one another in a straight line.
struct Strip {
  std::size_t end = 0;  // one past its last layer
  double before = 0;    // how far its rows reach to each side of offset 0
  double after = 0;
  std::size_t overhang = 0;  // its last layers, which reach past the first layer of the next strip
};

/// Layers in one strip across or down the page, or in several that wind down it.
struct Ribbon {
  bool down = false;
  std::vector<double> depths;  // half the size of each layer
  std::vector<double> gaps;    // after each
  std::vector<Strip> strips;
  double end_room = 0;   // at each end of a strip
  double strip_gap = 0;  // before each strip
};

struct Stations {
  std::vector<Station> layers;
  std::vector<Box> strips;
  Box bounds;
};

/// Every other strip runs back, upside down, as a ribbon does round a bend. All but the last are made as long
/// as the longest.
Stations station(const Ribbon& ribbon);

LayerGuides guides_of(const Sizes& sizes, const Layering& layering, const Stations& stations);

}  // namespace decant
