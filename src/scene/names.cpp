#include "scene/names.hpp"

#include <utility>

#include "base/text.hpp"
#include "scene/labels.hpp"

namespace decant {
namespace {

constexpr double hanging_indent = 7;  // tells a name's further rows from the next name

/// Whether the names would fill so much of the figure that they are better small.
bool is_wordy(const Scene& scene, const Typography& type) {
  constexpr double much_text = 4000;  // pixels, end to end
  double total = 0;
  for (std::uint32_t arc = 0; arc < scene.arcs.size() && total < much_text; ++arc)
    total += type.text.width(scene.move_of(arc).name);
  return total >= much_text;
}

Name name_of(const Scene& scene, const Lines& lines, const Line& line, const Font& plain,
             const NameStyle& style) {
  Name name;
  name.font = plain;
  Point next;
  for (std::uint32_t link = line.first; link < line.first + line.count; ++link) {
    const std::uint32_t arc = lines.links[link].arc;
    if (scene.arcs[arc].from != line.from) continue;  // the way back from a step, whose name tells both
    const Font font = plain.in_bold(scene.arcs[arc].traces != 0);
    const bool only_cost =
        style.only_costs && (scene.arcs[arc].traces == 0 || (scene.weighted && scene.kinds.has_one_name));
    const std::size_t first = name.rows.size();
    next = add_name_rows(name.rows, link, written_name(scene, arc, only_cost), font, style.wrap, next);
    for (const NameRow& row : std::span(name.rows).subspan(first)) {
      name.half.x = std::max(name.half.x, (row.at.x + font.width(row.text)) / 2);
    }
  }
  name.half.y = next.y / 2;
  return name;
}

void add_numbers(const SceneTrace& trace, const Lines& lines, Names& names) {
  constexpr std::size_t longest = 10;  // characters, past which a line's later visits go untold
  for (const SceneTrace::Step& step : trace.steps) {
    std::vector<Numbers>& badges = names[lines.line_of(step.arc)].badges;
    const Badge badge = trace.badge(step.number);
    if (badges.empty() || badges.back().badge != badge) badges.push_back({"", badge});
    std::string& text = badges.back().text;
    if (text.ends_with(ellipsis)) continue;
    text += text.size() >= longest ? std::string(ellipsis)
                                   : (text.empty() ? "" : ",") + std::to_string(step.number);
  }
}

}  // namespace

std::string written_name(const Scene& scene, std::uint32_t arc, bool only_costs) {
  const Move& move = scene.move_of(arc);
  const std::string_view name = trim(move.name);
  std::string cost = scene.weighted ? move.cost.to_string() : "";
  if (only_costs) return cost;
  return with_count(
      name.empty() || cost.empty() ? std::string(name) + cost : fmt::format("{}\u00a0({})", name, cost),
      scene.arcs[arc].count);
}

Point add_name_rows(std::vector<NameRow>& rows, std::uint32_t link, std::string_view text, const Font& font,
                    double width, Point at) {
  // Rows narrower than the widest word would only make the name taller.
  width = std::max(width, std::min(widest_word(font, text), widest_unbroken));
  double indent = 0;
  for (const std::string& row : wrap(font, text, {.width = width, .widest_word = widest_unbroken})) {
    if (trim(row).empty()) continue;
    rows.push_back({link, at + Point{std::exchange(indent, hanging_indent), font.row_height() / 2},
                    std::string(trim(row))});
    at.y += font.row_height();
  }
  return at;
}

Names name_lines(const Scene& scene, const Lines& lines, const Typography& type,
                 const std::optional<NameStyle>& style) {
  Names names(lines.all.size());
  const Font font = style && is_wordy(scene, type) ? type.least : type.text;
  for (std::size_t i = 0; style && i < names.size(); ++i)
    if (!lines.all[i].listed) names[i] = name_of(scene, lines, lines.all[i], font, *style);
  for (const SceneTrace& trace : scene.traces) add_numbers(trace, lines, names);
  return names;
}

Point badge_half(const Typography& type, std::string_view numbers) {
  const double half = 0.75 * type.least.size;
  return {std::max(half, type.least.in_bold().width(numbers) / 2 + 2.2), half};
}

Point badges_half(const Typography& type, const std::vector<Numbers>& badges) {
  Point half;
  for (const Numbers& numbers : badges) {
    const Point own = badge_half(type, numbers.text);
    half = {half.x + own.x + (half.x > 0 ? badge_gap / 2 : 0), own.y};
  }
  return half;
}

}  // namespace decant
