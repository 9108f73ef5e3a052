#pragma once

#include <string>
#include <vector>

#include "draw/arrange/arrangement.hpp"
#include "draw/drawing.hpp"

namespace decant {

struct OutputOptions;

struct Figure {
  Scene scene;
  Style style;
  Arrangement arrangement;  // in the page's coordinates
  Drawing drawing;
  bool names_steps = false;  // in the graph, even if no other move is named
};

/// Lays a scene out on a page. Any part that had to go to fit the height is told in `warnings`.
Figure make_figure(Scene scene, const Style& style, const OutputOptions& options,
                   std::vector<std::string>& warnings);

}  // namespace decant
