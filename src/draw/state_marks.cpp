#include <array>

#include "draw/marks.hpp"
#include "scene/cards.hpp"

namespace decant {
namespace {

constexpr double heavy_outline = 1.8;

void draw_outline(Shapes& shapes, Point at, const Outline& outline, const Look& look, Owner owner) {
  if (outline.half.x == outline.half.y && outline.corner == outline.half.x) {
    shapes.push_back({Disc{at, outline.corner}, look, owner});
  } else {
    shapes.push_back({Rect{Box::around(at, outline.half), outline.corner}, look, owner});
  }
}

/// Dots of different classes differ in form too. The first class is round.
void draw_class_dot(Shapes& shapes, Point at, double radius, Tint tint, Owner owner) {
  static const std::array<Polyline, tint::classes - 1> forms{{
      {{0, -1.4}, {1.35, 1}, {-1.35, 1}},
      {{0, -1.4}, {1.2, 0}, {0, 1.4}, {-1.2, 0}},
      {{0, 1.4}, {1.35, -1}, {-1.35, -1}},
      {{0, -1.6}, {0.5, -0.5}, {1.6, 0}, {0.5, 0.5}, {0, 1.6}, {-0.5, 0.5}, {-1.6, 0}, {-0.5, -0.5}},
      {{-1.1, -1.2}, {1.1, -1.2}, {0.2, 0}, {1.1, 1.2}, {-1.1, 1.2}, {-0.2, 0}},
      {{-1.4, 0}, {1, 1.35}, {1, -1.35}},
      {{-1.5, -0.55}, {1.5, -0.55}, {1.5, 0.55}, {-1.5, 0.55}},
  }};
  const Polyline& corners = forms[tint - tint::first_class - 1];
  Path form(at + corners.back() * radius);
  for (const Point corner : corners) form.line_to(at + corner * radius);
  shapes.push_back({std::move(form), paint(strong_ink(tint)), owner});
}

void draw_cross(Shapes& shapes, Point at, double reach, Ink ink, Owner owner) {
  Path cross = Path::line(at + Point{-reach, -reach}, at + Point{reach, reach});
  cross.line_to(at).line_to(at + Point{reach, -reach}).line_to(at + Point{-reach, reach});
  shapes.push_back({std::move(cross), pen(ink, std::clamp(reach / 2.2, 0.5, 1.3)), owner});
}

/// The fill is the tint's, so the outline alone tells a state's role.
Look tinted_look(const StateMarks& marks, Look plain, bool labelled) {
  if (marks.roles.start && labelled && marks.tint != tint::blank)
    return paint(Ink::text, strong_ink(marks.tint), 3, plain.dash);
  if (marks.roles.start) return plain;
  if (!labelled && !marks.roles.frontier && !marks.stands_out()) return paint(strong_ink(marks.tint));
  plain.fill = labelled ? pale_ink(marks.tint) : strong_ink(marks.tint);
  if (marks.roles.solution && labelled) plain.width *= heavy_outline;
  if (marks.roles.solution && labelled && marks.is_accented) plain.stroke = Ink::amber;
  if (marks.focus && !marks.roles.solution) plain.stroke = Ink::blue;
  if (labelled && !marks.stands_out() && marks.tint != tint::blank) plain.stroke = strong_ink(marks.tint);
  return plain;
}

Look state_look(const StateMarks& marks, const Labels& labels, bool labelled) {
  const double thickness = labelled ? (labels.compact ? 0.8 : 1.0) : std::min(1.0, labels.dot / 2.6);
  const Dash dash = !marks.roles.frontier         ? Dash::solid
                    : labelled && !labels.compact ? Dash::dashed
                                                  : Dash::fine;
  if (marks.roles.start) return paint(Ink::text, marks.roles.frontier ? Ink::grey : Ink::text, 1, dash);
  if (!labelled && !labels.has_beads && (marks.roles.solution ? !marks.roles.goal : marks.roles.trace))
    return paint(marks.roles.solution ? Ink::text : Ink::trace);
  if (marks.roles.solution)
    return paint(Ink::gold, Ink::text,
                 labelled ? 1.5 * thickness : std::min(1.3, labels.solution_dot * labels.solution_dot / 10),
                 dash);
  if (marks.roles.trace) return paint(Ink::pale_trace, Ink::trace, labelled ? 1.8 * thickness : 1.3, dash);
  if (marks.focus) return paint(Ink::water, Ink::text, 2.2, dash);
  if (marks.is_new && (labelled || labels.dot >= least_dot_with_form))
    return paint(Ink::water, Ink::text, 1.4 * thickness, dash);
  if (marks.is_new) return paint(Ink::orange);  // which no scale has
  if (marks.tie) return paint(Ink::pale_gold, Ink::amber, 1.8 * thickness, dash);
  if (labelled && marks.trap)
    return paint(Ink::divider, Ink::grey, (marks.dead_end ? 2 : 1.2) * thickness,
                 marks.dead_end ? Dash::solid : Dash::dotted);
  if (labelled)
    return paint(Ink::page, marks.dead_end || marks.roles.frontier ? Ink::muted : Ink::grey, 1.2 * thickness,
                 dash);
  if (marks.dead_end || (labels.dot < least_dot_with_form && !marks.roles.frontier)) return paint(Ink::muted);
  return paint(Ink::page, Ink::muted, 1.1 * thickness, dash);
}

// Only the heading takes the state's colour, so that its lists stay easy to read.
void draw_card(Shapes& shapes, Point at, const Outline& outline, double heading, Look look, Owner owner) {
  const Box box = Box::around(at, outline.half);
  const double corner = outline.corner;
  const double handle = corner * (1 - circle_handle);
  const double foot = box.low.y + heading;
  Path band = Path::line({box.low.x, foot}, {box.low.x, box.low.y + corner});
  band.curve_to({box.low.x, box.low.y + handle}, {box.low.x + handle, box.low.y},
                {box.low.x + corner, box.low.y})
      .line_to({box.high.x - corner, box.low.y})
      .curve_to({box.high.x - handle, box.low.y}, {box.high.x, box.low.y + handle},
                {box.high.x, box.low.y + corner})
      .line_to({box.high.x, foot});
  shapes.push_back({Rect{box, corner}, paint(Ink::page), owner});
  shapes.push_back({std::move(band), paint(look.fill == Ink::page ? Ink::faint : look.fill), owner});
  look.fill = Ink::none;
  shapes.push_back({Rect{box, corner}, look, owner});
}

// The picture itself is the caller's to add.
void draw_mount(Shapes& shapes, Point at, const Labels& labels, const Label& label, Owner owner) {
  const Outline mount = label.outline.grown(-picture_frame);
  draw_outline(shapes, at, mount, paint(Ink::page), owner);
  at.y += picture_margin - mount.half.y + label.picture + labels.font.line_height() / 2;
  add_lines(shapes, label.lines, at, letters(Ink::text, labels.font), owner);
}

// Several lines are set left, as a block in the middle of the state.
void draw_label(Shapes& shapes, Point at, const StateMarks& marks, const Labels& labels, const Label& label,
                Owner owner) {
  const bool is_card = !label.rows.empty();
  const auto footnotes = static_cast<std::ptrdiff_t>(label.footnotes);
  const std::vector<std::string> notes(label.lines.end() - footnotes, label.lines.end());
  const std::vector<std::string> lines(label.lines.begin(), label.lines.end() - footnotes);
  const Font font =
      labels.font.in_bold(marks.stands_out() || is_card || (footnotes > 0 && lines.size() == 1));
  const bool is_set_left = is_card || lines.size() > 1;
  const Anchor anchor = is_set_left ? Anchor::start : Anchor::middle;
  if (is_card) at = at - label.outline.half + Point{card_padding, label.heading / 2};
  if (!is_card && is_set_left) at.x -= std::max(font.width(lines), labels.font.width(notes)) / 2;
  at.y -= font.line_height() * (static_cast<double>(label.lines.size()) - 1) / 2;
  const Ink ink = marks.roles.start                                  ? Ink::page
                  : marks.roles.solution && marks.tint == tint::none ? Ink::on_gold
                                                                     : Ink::text;
  at.y += add_lines(shapes, lines, at, letters(ink, font, anchor), owner);
  add_lines(shapes, notes, at,
            letters(ink == Ink::text && marks.tint == tint::none ? Ink::muted : ink, labels.font, anchor),
            owner);
}

}  // namespace

void draw_state(Shapes& shapes, Point at, const StateMarks& marks, const Labels& labels, const Label* label,
                Owner owner) {
  const bool labelled = label != nullptr;
  const Outline outline = labels.outline(marks, label);
  if (marks.roles.goal) {
    const double width = marks.roles.solution ? 1.2
                         : labelled           ? 1
                                              : std::clamp(outline.half.x / 2.6, 0.6, 1.0);
    draw_outline(shapes, at, labels.extent(marks, label),
                 paint(Ink::page,
                       marks.roles.solution || (!labelled && labels.dot < least_dot_with_form) ? Ink::text
                                                                                               : Ink::muted,
                       width),
                 owner);
  }
  const bool is_tinted = marks.tint != tint::none;
  const bool is_plain_dot = !labelled && !marks.dead_end && !marks.stands_out();
  if (is_plain_dot && marks.trap)
    return draw_cross(shapes, at, outline.half.x * 0.85, is_tinted ? strong_ink(marks.tint) : Ink::muted,
                      owner);
  if (is_plain_dot && !marks.roles.frontier && marks.tint > tint::first_class && marks.tint < tint::other &&
      labels.dot >= least_dot_with_form)
    return draw_class_dot(shapes, at, outline.half.x, marks.tint, owner);
  Look look = state_look(marks, labels, labelled);
  if (is_tinted && !(marks.is_new && !labelled) &&
      (labels.has_beads || marks.roles.goal || !marks.stands_out()))
    look = tinted_look(marks, look, labelled);
  labelled && !label->rows.empty() ? draw_card(shapes, at, outline, label->heading, look, owner)
                                   : draw_outline(shapes, at, outline, look, owner);
  if (labelled && label->picture > 0) {
    draw_mount(shapes, at, labels, *label, owner);
  } else if (labelled) {
    draw_label(shapes, at, marks, labels, *label, owner);
  } else if (marks.roles.start && outline.half.x > 4) {
    // As dots on a dark page, the start and the gold states would differ by colour alone.
    const double size = outline.half.x * 0.95;
    shapes.push_back({Arrowhead{at + Point{size * 0.62, 0}, {1, 0}, size}, paint(Ink::page), owner});
  }
}

}  // namespace decant
