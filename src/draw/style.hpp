#pragma once

#include <span>
#include <string_view>

#include "draw/look.hpp"
#include "draw/palette.hpp"
#include "layout/geometry.hpp"

namespace decant {

struct Theme {
  std::string_view name;
  bool dark;
  bool follows_reader;
};
std::span<const Theme> themes();

/// All that decides how a figure looks, and nothing of what it shows.
struct Style {
  explicit Style(const Theme& chosen = themes().front(), const Livery& livery = {});

  Theme theme;
  Palette light, dark;
  bool is_transparent;  // the page is not painted, though its colour still fills states
  Typography type;
  Spacing spacing;
  double usual_width = 800;    // of the page
  double widest_width = 1600;  // to which it may grow unasked, to keep every name
  double margin = 24;          // round the page
  double section_gap = 12;     // between the heading, the graph, the legend and the storyboard

  const Palette& palette() const { return theme.dark ? dark : light; }
};

}  // namespace decant
