#pragma once

#include "draw/drawing.hpp"
#include "scene/labels.hpp"

/// How each thing looks. The graph, the legend and the storyboard all draw through these.
namespace decant {

/// `label` is null for a dot. A card's rows are left to lettering.hpp.
void draw_state(Shapes& shapes, Point at, const StateMarks& marks, const Labels& labels, const Label* label,
                Owner owner = {});

enum class StepEnds {
  headed,
  barred,  // too, as it cannot be undone
  joined,  // to the next in one line, with no head or halo of its own
};

/// An arrow that ends at the end of the path.
void draw_step(Shapes& shapes, const Path& path, double width, ArcRoles traces, StepEnds ends,
               Owner owner = {});
double step_head_size(double width);
/// Past this length, a step has its bar farther from its tail, and its badge must keep clear of that.
inline constexpr double long_step = 50;

/// A line with an arrowhead at either end, or both.
void draw_arrow(Shapes& shapes, const Path& path, const Look& look, bool at_first, bool at_last,
                Owner owner = {});

void draw_badge(Shapes& shapes, const Typography& type, Point at, const std::string& numbers,
                Badge badge = Badge::solution);

inline constexpr double circle_handle = 0.55;  // of the radius, for a quarter turn

/// The sign of a listed self-loop, about as large as a letter.
void draw_loop_sign(Shapes& shapes, Point at, Owner owner = {});

}  // namespace decant
