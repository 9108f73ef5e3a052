#pragma once

#include "draw/graph_drawing.hpp"

namespace decant {

/// A drawn graph, as its legend needs to know it.
struct Explained {
  const Scene& scene;
  const Arrangement& arrangement;
  const Pens& pens;
  const MarksUsed& used;
};

/// Explains the marks in use that are not obvious, and how a state reads. It may be empty, and has no
/// row below `lowest`.
Section draw_legend(const Explained& graph, const Typography& type, const Column& column, double top,
                    double lowest = HUGE_VAL);
inline constexpr double legend_row_height = 21;

/// What the legend says in sentences.
std::vector<std::string> legend_notes(const Explained& graph);

}  // namespace decant
