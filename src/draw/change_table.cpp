#include "draw/change_table.hpp"

#include "base/text.hpp"
#include "draw/change_rows.hpp"
#include "draw/marks.hpp"
#include "scene/names.hpp"
#include "scene/wrap.hpp"

namespace decant {
namespace {

constexpr double cell_padding = 4;
constexpr double gutter = 8;
constexpr double most_move_share = 0.3;

class ChangeTable {
 public:
  ChangeTable(const SceneTrace& trace, const Typography& type, const Column& column)
      : trace_(trace),
        type_(type),
        column_(column),
        name_left_(gutter + 2 * badge_half(type, std::to_string(trace.moves)).x + gutter),
        names_(wrapped_names()),
        rows_left_(name_left_ + widest_name() + 2 * gutter),
        rows_(trace.chapters, type.text, column.width - rows_left_ - gutter) {}

  void draw(Section& section, double tallest) const {
    Shapes& shapes = section.shapes;
    double& top = section.bottom;
    const auto [head, tail] = ends_within(tallest);
    section.is_cut |= head < tail;
    for (std::size_t step = 0; step < head; ++step) top = draw_row(shapes, step, top);
    if (head < tail) {
      shapes.push_back(
          {Text{{column_.left + name_left_, top + gap_height() / 2}, counted(tail - head, "more step")},
           letters(Ink::muted, type_.text, Anchor::start)});
      top += gap_height();
    }
    for (std::size_t step = tail; step < names_.size(); ++step) top = draw_row(shapes, step, top);
  }

 private:
  std::vector<std::vector<std::string>> wrapped_names() const {
    std::vector<std::vector<std::string>> names;
    for (const Chapter& chapter : trace_.chapters) {
      const std::string_view remark = trace_.remark(names.size());
      std::string name = chapter.move;
      if (!remark.empty()) name += name.empty() ? std::string(remark) : fmt::format(" ({})", remark);
      names.push_back(wrap(type_.text.in_bold(), name, {column_.width * most_move_share}));
    }
    return names;
  }

  double widest_name() const {
    double widest = 0;
    for (const auto& lines : names_) widest = std::max(widest, type_.text.in_bold().width(lines));
    return widest;
  }

  double gap_height() const { return type_.text.line_height() + 2 * cell_padding; }
  double height(std::size_t step) const {
    return std::max(rows_.height(step), type_.text.line_height() * static_cast<double>(names_[step].size())) +
           2 * cell_padding;
  }

  /// The steps before the first and from the second on are drawn.
  std::pair<std::size_t, std::size_t> ends_within(double tallest) const {
    double total = 0;
    for (std::size_t step = 0; step < names_.size(); ++step) total += height(step);
    if (total <= tallest) return {names_.size(), names_.size()};
    std::size_t head = 0;
    std::size_t tail = names_.size();
    for (double room = tallest - gap_height(); head < tail;) {
      const bool takes_last = names_.size() - tail <= head;
      room -= height(takes_last ? tail - 1 : head);
      if (room < 0 && tail < names_.size()) break;
      takes_last ? --tail : ++head;
    }
    return {head, tail};
  }

  double draw_row(Shapes& shapes, std::size_t step, double top) const {
    const Box box{{column_.left, top}, {column_.left + column_.width, top + height(step)}};
    const bool is_goal = step == trace_.goal;
    if (step % 2 == 0 || is_goal)
      shapes.push_back({Rect{box, 4}, paint(is_goal ? Ink::pale_gold : Ink::panel)});
    const double first_line = top + cell_padding + type_.text.line_height() / 2;
    if (step > 0)
      draw_badge(shapes, type_, {column_.left + name_left_ / 2, first_line}, std::to_string(step),
                 trace_.badge(step));
    add_lines(shapes, names_[step], {column_.left + name_left_, first_line},
              letters(Ink::text, type_.text.in_bold(), Anchor::start));
    rows_.draw(shapes, {column_.left + rows_left_, top + cell_padding}, step,
               {Ink::text, Ink::muted, Ink::text});
    return box.high.y;
  }

  const SceneTrace& trace_;
  const Typography& type_;
  const Column& column_;
  double name_left_;
  std::vector<std::vector<std::string>> names_;
  double rows_left_;
  ChangeRows rows_;
};

}  // namespace

void draw_change_table(Section& section, const SceneTrace& trace, const Typography& type,
                       const Column& column, double tallest) {
  ChangeTable(trace, type, column).draw(section, tallest);
}

}  // namespace decant
