#include "scene/labels.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

constexpr double least_area = 500;     // that a label needs, with its share of the gaps
constexpr double widest_uniform = 64;  // labels of one line, all narrower than this, get boxes of one size
constexpr std::size_t most_footnote_lines = 3;
constexpr double circle_padding = 4.5;
constexpr double widest_enlarged = 22;  // labels this short have room for larger letters

Outline box_round(double width, std::size_t lines, const Labels& labels) {
  const double height = labels.font.line_height() * static_cast<double>(lines);
  if (!labels.compact) return {{std::max(width / 2 + 7, 14.0), height / 2 + 5}, lines == 1 ? 11.0 : 8.0};
  return {
      {std::max(width / 2 + (width > widest_uniform ? 6 : 3.5), 7.0), height / 2 + (lines == 1 ? -0.3 : 1.5)},
      6};
}

std::vector<std::string> footnotes_of(const Scene& scene, const SceneState& state, const LabelStyle& style,
                                      const Font& font) {
  std::vector<std::string> lines;
  if (!state.footnote.empty())
    lines = wrap(font, state.footnote, {style.wrap, most_footnote_lines, widest_unbroken});
  if (scene.has_groups && !style.compact)
    lines.push_back(scene.is_wordless ? "\u00d7" + grouped(state.size) : counted(state.size, "state"));
  return lines;
}

Label picture_label(Point size, std::vector<std::string> footnotes, const Font& font) {
  const std::size_t count = footnotes.size();
  const Point inner{std::max(size.x, font.width(footnotes)),
                    size.y + font.line_height() * static_cast<double>(count)};
  return {.lines = std::move(footnotes),
          .outline = Outline{inner * 0.5, 1.5}.grown(picture_frame + picture_margin),
          .footnotes = count,
          .picture = size.y};
}

}  // namespace

Outline Labels::largest() const {
  Outline whole = used.empty() ? Outline{} : used.front().outline;
  for (const Label& label : used)
    whole.half = {std::max(whole.half.x, label.outline.half.x), std::max(whole.half.y, label.outline.half.y)};
  return whole;
}

void Labels::size_dots(const Scene& scene, double spacing, double solution_spacing) {
  dot = std::clamp(spacing * 0.24, 0.7, 3.4);
  solution_dot = std::clamp(solution_spacing * 0.3, std::min(dot * 1.4, 5.5), 5.5);
  size_goals(scene);
}

void Labels::size_goals(const Scene& scene) {
  constexpr double ink_for_goals = 9;  // their dots' radius, were they all one
  const auto goals =
      std::ranges::count_if(scene.states, [](const SceneState& state) { return state.roles.goal; });
  goal_dot = std::clamp(ink_for_goals / std::sqrt(static_cast<double>(goals) + 1), 0.8, 2.4);
}

Outline Labels::outline(const StateMarks& marks, const Label* label) const {
  Outline shape = label != nullptr ? label->outline : Outline{};
  if (label == nullptr) {
    double radius = marks.roles.solution || marks.roles.trace ? solution_dot
                    : marks.tie                               ? std::min(dot * 1.25, solution_dot)
                                                              : dot;
    if (marks.roles.goal) radius = std::max(radius, marks.roles.solution ? least_end : goal_dot);
    if (marks.is_new) radius = std::max(radius, dot < least_dot_with_form ? 1.2 : 1.3 * dot);
    if (marks.focus) radius = std::max(radius, 4.5);
    if (marks.roles.start) radius = std::max({radius, solution_dot, least_end}) + 1;
    shape = {{radius, radius}, radius};
  }
  if (marks.dead_end) shape.corner = 0;
  return shape;
}

Outline Labels::extent(const StateMarks& marks, const Label* label) const {
  const double ring = label != nullptr       ? (compact ? 2 : 3.5)
                      : marks.roles.solution ? 2.6
                                             : std::min(2.4, std::max({dot, goal_dot, 1.1}));
  return outline(marks, label).grown(marks.roles.goal ? ring : 0);
}

bool could_label(std::size_t states, double area) { return static_cast<double>(states) * least_area <= area; }

std::optional<Labels> label_states(const Scene& scene, const Typography& type, const LabelStyle& style,
                                   double area) {
  const auto is_labelled = [&](const SceneState& state) { return !style.only_chief || state.stands_out(); };
  const auto count = std::ranges::count_if(scene.states, is_labelled);
  if (count == 0 || !could_label(static_cast<std::size_t>(count), area)) return {};

  Labels labels;
  labels.all = !style.only_chief;
  labels.compact = style.compact;
  labels.font = style.compact ? type.least : type.text;
  labels.places.assign(scene.states.size(), no_state);
  double widest = 0;
  bool are_single_lines = true;
  for (std::size_t i = 0; i < scene.states.size(); ++i) {
    const SceneState& state = scene.states[i];
    if (!is_labelled(state)) continue;
    labels.places[i] = static_cast<std::uint32_t>(labels.used.size());
    if (!scene.pictures.empty()) {
      labels.used.push_back(
          picture_label(scene.picture_size, footnotes_of(scene, state, style, labels.font), labels.font));
      are_single_lines = false;
      continue;
    }
    const std::string& text = state.text.empty() ? state.label : state.text;
    std::vector<std::string> lines =
        wrap(labels.font.in_bold(), text, {style.wrap, style.most_lines, widest_unbroken, true});
    if (lines.empty()) lines.emplace_back();
    labels.are_cut |= lines.back().ends_with(ellipsis) && !trim(text).ends_with(ellipsis);
    const std::vector<std::string> footnotes = footnotes_of(scene, state, style, labels.font);
    const double width = std::max(
        labels.font.in_bold(state.stands_out() || (!footnotes.empty() && lines.size() == 1)).width(lines),
        labels.font.width(footnotes));
    lines.insert(lines.end(), footnotes.begin(), footnotes.end());
    widest = std::max(widest, width);
    are_single_lines &= lines.size() == 1;
    const Outline outline = box_round(width, lines.size(), labels);
    labels.used.push_back({.lines = std::move(lines), .outline = outline, .footnotes = footnotes.size()});
  }
  if (!are_single_lines || widest > widest_uniform) return labels;

  const bool are_circles = !style.compact && widest / 2 + circle_padding <= style.widest_circle;
  if (are_circles && widest < widest_enlarged) labels.font = type.label;
  const Outline uniform = are_circles
                              ? Outline{}.grown(std::max(style.least_radius, widest / 2 + circle_padding))
                              : box_round(widest, 1, labels);
  for (Label& label : labels.used) label.outline = uniform;
  return labels;
}

}  // namespace decant
