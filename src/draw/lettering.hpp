#pragma once

#include "draw/arrange/arrangement.hpp"
#include "draw/drawing.hpp"

/// The names of moves, each among the shapes of its own link.
namespace decant {

/// Beside its line, if the arrangement has a spot there. `coloured` gives it the colour of its kind.
void draw_name(Shapes& shapes, const Scene& scene, const Arrangement& arrangement, std::uint32_t link,
               bool coloured);

/// What a card says itself: its loop signs, and the targets of its lists.
void draw_card_signs(Shapes& shapes, const Arrangement& arrangement, const Typography& type,
                     std::uint32_t state);
void draw_card_names(Shapes& shapes, const Arrangement& arrangement, const Typography& type,
                     std::uint32_t state);

/// The middle of a link's name, beside its line or in its card.
std::optional<Point> name_centre(const Arrangement& arrangement, const Typography& type, std::uint32_t link);

}  // namespace decant
