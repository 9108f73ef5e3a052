#pragma once

#include "layout/placement.hpp"

/// How each thing looks. The graph, the legend and the storyboard all draw through these.
namespace decant {

Look state_look(const StateMarks& marks, const Labels& labels, bool labelled);
Look label_look(const StateMarks& marks, double size);
/// `lines` is empty for a dot.
void draw_state(Shapes& shapes, Point at, const StateMarks& marks, const Labels& labels,
                const std::vector<std::string>& lines, Owner owner = {});

Look line_look(std::uint8_t style, const Placement& placement);
/// A move of another solution that is as good.
Look tie_look(const Placement& placement);

/// An arrow that ends at the end of the path. `barred` marks a step that cannot be undone.
void draw_step(Shapes& shapes, const Path& path, double width, bool barred, Owner owner = {});
double step_head_size(double width);

Point badge_half(std::size_t step);
void draw_badge(Shapes& shapes, Point at, std::size_t step);

/// The part of a route outside its two states, less a gap before the second.
Path between(const Path& route, const Outline& first, const Outline& second, double gap);

}  // namespace decant
