#include "draw/lettering.hpp"

#include "draw/marks.hpp"

namespace decant {
namespace {

Point corner_of(const Arrangement& arrangement, std::uint32_t state) {
  return arrangement.geometry.centres[state] - arrangement.labels.of(state)->outline.half;
}

const NameSpot* spot_of(const Arrangement& arrangement, std::uint32_t line) {
  const auto& spots = arrangement.geometry.names;
  return spots.empty() || !spots[line] ? nullptr : &*spots[line];
}

bool is_hidden(const Arrangement& arrangement, const CardRow& row) {
  return row.link != no_arc && arrangement.lines.links[row.link].is_hidden;
}

// Rows are set towards their line. One row that stands above or below it is centred.
Anchor anchor_of(const NameSpot& spot, const Name& name) {
  if (spot.box.high.x <= spot.anchor.x + 1) return Anchor::end;
  return spot.box.low.x < spot.anchor.x - 1 && name.rows.size() == 1 ? Anchor::middle : Anchor::start;
}

Point place_of(const NameRow& row, const NameSpot& spot, Anchor anchor) {
  const double x = anchor == Anchor::start ? spot.box.low.x + row.at.x
                   : anchor == Anchor::end ? spot.box.high.x - row.at.x
                                           : spot.box.centre().x;
  return {x, spot.box.low.y + row.at.y};
}

}  // namespace

void draw_name(Shapes& shapes, const Scene& scene, const Arrangement& arrangement, std::uint32_t link,
               bool coloured) {
  const auto [arc, back, index, is_left_out] = arrangement.lines.links[link];
  const NameSpot* spot = spot_of(arrangement, index);
  if (spot == nullptr || is_left_out) return;
  const Line& line = arrangement.lines.all[index];
  const Owner owner{Owner::link, link};
  if (spot->on_line && link == line.first)
    shapes.push_back({Rect{spot->box.grown(1), 2}, paint(Ink::page), owner});
  const bool is_step = scene.arcs[arc].traces != 0;
  const Anchor anchor = anchor_of(*spot, arrangement.names[index]);
  const Ink ink = kind_styles[coloured ? scene.kinds.of_move[scene.arcs[arc].move] : plain_kind].letters;
  const Look look =
      letters(is_step ? Ink::text : ink, arrangement.names[index].font.in_bold(is_step), anchor);
  for (const NameRow& row : std::ranges::equal_range(arrangement.names[index].rows, link, {}, &NameRow::link))
    shapes.push_back({Text{place_of(row, *spot, anchor), row.text}, look, owner});
}

void draw_card_signs(Shapes& shapes, const Arrangement& arrangement, const Typography& type,
                     std::uint32_t state) {
  const Owner owner{Owner::state, state};
  for (const CardRow& row : arrangement.labels.of(state)->rows) {
    if (is_hidden(arrangement, row)) continue;
    const Point at = corner_of(arrangement, state) + row.at;
    if (row.kind == CardRow::loop) draw_loop_sign(shapes, at - Point{loop_sign_width * 0.65, 0}, owner);
    if (row.kind == CardRow::target)
      shapes.push_back({Text{at, row.text}, letters(Ink::text, type.least.in_bold(), Anchor::start), owner});
  }
}

void draw_card_names(Shapes& shapes, const Arrangement& arrangement, const Typography& type,
                     std::uint32_t state) {
  for (const CardRow& row : arrangement.labels.of(state)->rows)
    if (row.kind != CardRow::target && !is_hidden(arrangement, row))
      shapes.push_back({Text{corner_of(arrangement, state) + row.at, row.text},
                        letters(Ink::muted, type.least, Anchor::start),
                        {Owner::link, row.link}});
}

std::optional<Point> name_centre(const Arrangement& arrangement, const Typography& type, std::uint32_t link) {
  const std::uint32_t index = arrangement.lines.links[link].line;
  const Line& line = arrangement.lines.all[index];
  Box box;
  if (line.listed) {
    const Label& label = *arrangement.labels.of(line.from);
    for (const CardRow& row : label.rows)
      if (row.link == link && row.kind != CardRow::target) {
        const Point at = corner_of(arrangement, line.from) + row.at;
        box.include({at, at + Point{type.least.width(row.text), 0}});
      }
  } else if (const NameSpot* spot = spot_of(arrangement, index)) {
    for (const NameRow& row :
         std::ranges::equal_range(arrangement.names[index].rows, link, {}, &NameRow::link))
      box.include(Box::around(place_of(row, *spot, Anchor::middle), {}));
  }
  return box.low.x <= box.high.x ? std::optional(box.centre()) : std::nullopt;
}

}  // namespace decant
