#pragma once

#include "scene/cards.hpp"
#include "scene/sizes.hpp"

namespace decant {

std::vector<StateSize> measure_states(const Scene& scene, const Labels& labels);
/// `names` may be empty.
std::vector<LineSize> measure_lines(const Scene& scene, const Lines& lines, const Names& names,
                                    const Typography& type);

/// Enlarges each state that has too many lines for its outline to keep them `apart`.
void make_room_for_ends(const Lines& lines, double apart, Labels& labels);

}  // namespace decant
