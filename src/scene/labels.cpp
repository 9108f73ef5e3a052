#include "scene/labels.hpp"

#include "base/text.hpp"

namespace decant {

std::string without_conjuncts(const std::string& label) {
  constexpr std::string_view conjunct = "/\\ ";
  if (!label.starts_with(conjunct)) return label;
  std::string text;
  for (const std::string_view line : split(label, "\n"))
    text.append(line.substr(line.starts_with(conjunct) ? conjunct.size() : 0)).append("\n");
  return text;
}

std::string short_label(const std::string& label) {
  if (!label.starts_with('(') || label.find(')') != label.size() - 1 || label.size() == 2)
    return without_conjuncts(label);
  std::string text;
  const bool keeps_spaces = label.size() > 28 || label.find('.') != std::string::npos;
  for (std::size_t i = 1; i + 1 < label.size(); ++i)
    if (label[i] != ' ' || label[i - 1] != ',' || keeps_spaces) text += label[i];
  return text;
}

void Labels::size_dots(double spacing, double solution_spacing) {
  dot = std::clamp(spacing * 0.24, 0.7, 3.4);
  solution_dot = std::clamp(solution_spacing * 0.3, std::min(dot * 1.4, 5.5), 5.5);
}

Outline Labels::outline(const StateMarks& marks, bool labelled) const {
  Outline shape = box;
  if (!labelled) {
    double radius = marks.roles.solution ? solution_dot
                    : marks.tie          ? std::min(dot * 1.25, solution_dot)
                                         : dot;
    if (marks.roles.goal && marks.roles.solution) radius = std::max(radius, 4.0);
    if (marks.focus) radius = std::max(radius, 4.5);
    if (marks.roles.start) radius = std::max({radius, solution_dot, std::min(dot * 5, 4.0)}) + 1;
    shape = {{radius, radius}, radius};
  }
  if (marks.dead_end) shape.corner = 0;
  return shape;
}

double Labels::ring(const StateMarks& marks, bool labelled) const {
  if (labelled) return compact ? 2 : 3.5;
  return marks.roles.solution ? 2.6 : std::min(2.4, dot);
}

std::optional<Labels> label_states(const Scene& scene, const LabelStyle& style, double area) {
  constexpr std::size_t most_lines = 14;
  constexpr double least_area = 500;
  const auto is_labelled = [&](const SceneState& state) {
    return !style.solution_only || state.roles.solution || state.roles.start || state.focus;
  };
  const auto count = std::ranges::count_if(scene.states, is_labelled);
  if (count == 0 || static_cast<double>(count) * least_area > area) return {};

  Labels labels;
  labels.all = !style.solution_only;
  labels.compact = style.compact;
  labels.font_size = style.compact ? 10 : 11;
  labels.lines.resize(scene.states.size());
  const Font bold{labels.font_size, true};
  double widest = 0;
  std::size_t tallest = 1;
  for (std::size_t i = 0; i < scene.states.size(); ++i) {
    const SceneState& state = scene.states[i];
    if (!is_labelled(state)) continue;
    std::vector<std::string>& lines = labels.lines[i];
    const std::string text = short_label(state.label);
    for (const std::string_view word : split(text, " "))
      if (word.find('\n') == std::string_view::npos && bold.width(word) > style.wrap) return {};
    lines = bold.wrap(text, style.wrap, most_lines + 1);
    if (lines.size() > most_lines) return {};
    if (lines.empty()) lines.emplace_back();
    widest = std::max(
        widest,
        Font{labels.font_size, state.roles.solution || state.roles.start || state.focus}.width(lines));
    tallest = std::max(tallest, lines.size());
  }

  const double text_height = bold.line_height() * static_cast<double>(tallest);
  if (style.compact) {
    labels.box = {
        {std::max(widest / 2 + (widest > 60 ? 6 : 3.5), 7.0), text_height / 2 + (tallest == 1 ? -0.3 : 1.5)},
        6};
  } else if (tallest == 1 && widest / 2 + 4.5 <= style.widest_circle) {
    if (widest < 22) labels.font_size = 12;
    const double radius = std::max(16.0, widest / 2 + 4.5);
    labels.box = {{radius, radius}, radius};
  } else {
    labels.box = {{widest / 2 + 6, text_height / 2 + 5}, tallest == 1 ? 11.0 : 8.0};
  }
  return labels;
}

}  // namespace decant
