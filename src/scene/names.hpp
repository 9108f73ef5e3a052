#pragma once

#include "base/plane.hpp"
#include "scene/font.hpp"
#include "scene/lines.hpp"

namespace decant {

struct NameStyle {
  double wrap = 260;        // the widest row
  bool only_costs = false;  // if they decide; steps keep their names, unless costs alone tell moves apart
};

struct NameRow {
  std::uint32_t link;
  Point at;  // where its text begins, from the top left corner of the name
  std::string text;
};

/// The numbers of the steps of one trace that take a line.
struct Numbers {
  std::string text;
  Badge badge;
};

/// What is written on one line: the names of its moves, stacked, and the numbers of the steps that take it.
struct Name {
  std::vector<NameRow> rows;
  Point half;
  Font font;
  std::vector<Numbers> badges;  // one for each trace that takes it
};

/// One for each line.
using Names = std::vector<Name>;

/// A move's name as a figure writes it: with its cost in brackets where costs matter.
std::string written_name(const Scene& scene, std::uint32_t arc, bool only_costs = false);

/// Breaks one move's name into rows, from `at` down, and gives where the next name would begin.
Point add_name_rows(std::vector<NameRow>& rows, std::uint32_t link, std::string_view text, const Font& font,
                    double width, Point at);

/// Without a style, lines get their badges alone.
Names name_lines(const Scene& scene, const Lines& lines, const Typography& type,
                 const std::optional<NameStyle>& style);

Point badge_half(const Typography& type, std::string_view numbers);
/// Of several side by side.
Point badges_half(const Typography& type, const std::vector<Numbers>& badges);
inline constexpr double badge_gap = 2.5;

}  // namespace decant
