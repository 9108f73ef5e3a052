#pragma once

#include "scene/labels.hpp"
#include "scene/names.hpp"

/// A card is a state that lists some of its moves under its label, in place of lines.
namespace decant {

/// Marks the lines that read better in a list: self-loops with much to say and, if `to_hubs`, the moves to
/// one or two states that nearly all lead to.
void choose_listed(const Scene& scene, const Typography& type, bool to_hubs, Lines& lines);

/// Adds the rows of the listed lines to the labels, which every state must have.
void make_cards(const Scene& scene, const Lines& lines, const Typography& type, double wrap, Labels& labels);

inline constexpr double card_padding = 7;
inline constexpr double loop_sign_width = 13;

}  // namespace decant
