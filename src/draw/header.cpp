#include "draw/header.hpp"

#include "base/text.hpp"
#include "scene/wrap.hpp"

namespace decant {
namespace {

constexpr std::size_t most_title_lines = 6;
constexpr double title_rise = 4;  // into the margin, which the room above the letters makes up for

}  // namespace

Section draw_header(const Scene& scene, const Style& style, const Column& column) {
  if (scene.is_wordless) return {{}, 0, style.margin - style.section_gap};
  Section header{{}, style.margin - title_rise, style.margin - title_rise};
  const auto add = [&](Owner::Kind part, const std::string& text, Ink ink, Font font, double after) {
    if (text.empty()) return;
    const Point at{column.left, header.bottom + font.line_height() / 2};
    header.bottom +=
        add_lines(
            header.shapes,
            wrap(font, trim(text),
                 {.width = column.width, .most_lines = most_title_lines, .is_prose = part != Owner::heading}),
            at, letters(ink, font, Anchor::start), {part}) +
        after;
  };
  add(Owner::heading, scene.heading, Ink::text, style.type.heading, 3);
  add(Owner::facts, join(scene.facts, "\u00a0 \u00b7 \u00a0"), Ink::muted, style.type.subheading, 2);
  add(Owner::caption, scene.caption, Ink::text, style.type.subheading, 2);
  add(Owner::verdict, scene.verdict, Ink::orange, style.type.subheading.in_bold(), 2);
  return header;
}

}  // namespace decant
