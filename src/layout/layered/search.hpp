#pragma once

#include "layout/geometry.hpp"
#include "layout/layered/layering.hpp"

namespace decant {

struct SearchAims {
  double breadth = HUGE_VAL;         // of a layer running down the page: more counts against a try
  double most_breadth = HUGE_VAL;    // more is avoided by moving states to later layers
  double most_crossings = HUGE_VAL;  // it gives up early on a graph that will clearly have more
};

/// Tries many rankings and orders, and keeps the one that reads best. Every line gets lanes.
Layering search(const Sizes& sizes, const Spacing& spacing, const SearchAims& aims);

}  // namespace decant
