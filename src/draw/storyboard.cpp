#include "draw/storyboard.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/change_table.hpp"
#include "draw/marks.hpp"
#include "draw/picture.hpp"
#include "scene/names.hpp"

namespace decant {
namespace {

constexpr double gap = 6;
constexpr double heading_height = 32;
constexpr double usual_tallest = 500;
constexpr double badge_row = 25;
constexpr double usual_widest_name = 112;
constexpr std::size_t most_name_lines = 5;
constexpr double narrowest_panel = 58;
constexpr double roomy_panel = 130;  // those of a single row grow no wider unless they must
constexpr double remark_room = 38;   // beside the badge
constexpr double panel_corner = 6;
constexpr std::size_t least_panels = 3;  // the first state, the gap and the last

// Past these, pictures or names are small.
constexpr std::size_t most_moves_in_large = 10;
constexpr double least_height_for_large = 200;
constexpr std::size_t most_panels_in_usual_font = 9;

void draw_heading(Shapes& shapes, const SceneTrace& trace, const Typography& type, const Column& column,
                  double top, const std::string& caption) {
  const double right = column.left + column.width;
  const std::string heading = trace.is_users     ? "The trace, step by step"
                              : trace.moves == 0 ? "The start is already a goal"
                                                 : "The solution, step by step";
  const Look bold = letters(Ink::text, type.subheading.in_bold(), Anchor::start);
  const Look muted = letters(Ink::muted, type.text, Anchor::end);
  shapes.push_back({Path::line({column.left, top}, {right, top}), pen(Ink::divider, 1)});
  shapes.push_back({Text{{column.left, top + 18}, heading}, bold});
  if (trace.moves > 0 && bold.font().width(heading) + muted.font().width(caption) + 16 < column.width)
    shapes.push_back({Text{{right, top + 18}, caption}, muted});
}

class Storyboard {
 public:
  Storyboard(const SceneTrace& trace, const Typography& type, const Column& column, double tallest)
      : trace_(trace),
        type_(type),
        column_(column),
        picture_(choose_picture(type_, trace_.frames, column.width - 12,
                                trace_.moves > most_moves_in_large || tallest < least_height_for_large)) {
    const std::size_t states = trace_.moves + 1;
    font_ = states > most_panels_in_usual_font ? type_.least : type_.text;
    double least = std::max({narrowest_panel, picture_->size.x + 8,
                             2 * badge_half(type, std::to_string(trace_.moves)).x + remark_room});
    for (const Frame& frame : trace_.frames)
      least = std::max({least, std::min(font_.width(frame.move) + 4, usual_widest_name),
                        std::min(widest_word(font_, frame.move) + 4, column.width)});
    least_width_ = least;
    const auto most_per_row =
        std::max<std::size_t>(1, static_cast<std::size_t>((column.width + gap) / (least + gap)));

    size_panels(std::min(most_per_row, states));
    const auto most_rows = std::max<std::size_t>(
        1, static_cast<std::size_t>((tallest - heading_height + gap) / (panel_.y + gap)));
    panels_ = std::min({states, most_frames, std::max<std::size_t>(least_panels, most_rows * most_per_row)});
    if (panels_ < states && panels_ > 2 * most_per_row) panels_ -= panels_ % most_per_row;
    rows_ = (panels_ + most_per_row - 1) / most_per_row;
    size_panels((panels_ + rows_ - 1) / rows_);
  }

  bool is_cut() const { return panels_ <= trace_.moves; }

  /// Gives its bottom.
  double draw(Shapes& shapes, double top) const {
    draw_heading(shapes, trace_, type_, column_, top, picture_->caption);
    const bool elides = is_cut();
    const std::size_t middle = panels_ / 2;
    for (std::size_t i = 0; i < panels_; ++i) {
      const std::size_t row = i / per_row_;
      const Point corner{column_.left + static_cast<double>(i % per_row_) * (panel_.x + gap),
                         top + heading_height + static_cast<double>(row) * (panel_.y + gap)};
      const Box box{corner, corner + panel_};
      if (elides && i == middle) {
        draw_gap(shapes, box, trace_.moves + 2 - panels_);
      } else {
        draw_panel(shapes, box, elides && i > middle ? trace_.frames.size() - (panels_ - i) : i);
      }
    }
    return top + heading_height + static_cast<double>(rows_) * (panel_.y + gap) - gap;
  }

 private:
  std::vector<std::string> name_of(const Frame& frame) const {
    return wrap(font_, frame.move, {panel_.x - 3, most_name_lines});
  }

  void size_panels(std::size_t per_row) {
    per_row_ = per_row;
    panel_.x =
        std::min((column_.width + gap) / static_cast<double>(per_row) - gap,
                 rows_ > 1 ? column_.width : std::max({roomy_panel, picture_->size.x + 40, least_width_}));
    std::size_t lines = 0;
    for (const Frame& frame : trace_.frames) lines = std::max(lines, name_of(frame).size());
    panel_.y = badge_row + picture_->size.y + 8 + font_.line_height() * static_cast<double>(lines);
  }

  void draw_gap(Shapes& shapes, const Box& box, std::size_t steps) const {
    shapes.push_back({Rect{box.grown(-0.5), panel_corner}, paint(Ink::none, Ink::grey, 1, Dash::dashed)});
    add_lines(shapes, {grouped(steps), "more", "steps"}, box.centre() - Point{0, 14},
              letters(Ink::muted, type_.text));
  }

  void draw_panel(Shapes& shapes, const Box& box, std::size_t index) const {
    const Frame& frame = trace_.frames[index];
    const bool is_goal = frame.step == trace_.goal;
    shapes.push_back(
        {Rect{box, panel_corner}, is_goal ? paint(Ink::panel, Ink::text, 1.3) : paint(Ink::panel)});
    Point next = box.low + Point{5, 12.5};
    if (frame.step > 0) {
      const std::string number = std::to_string(frame.step);
      const double half = badge_half(type_, number).x;
      draw_badge(shapes, type_, next + Point{half, 0}, number, trace_.badge(frame.step));
      next.x += 2 * half + 3;
    }
    if (const std::string_view remark = trace_.remark(frame.step); !remark.empty())
      shapes.push_back({Text{next + Point{1, 0}, std::string(remark)},
                        letters(Ink::text, type_.text.in_bold(), Anchor::start)});
    const Point top_left{box.centre().x - picture_->size.x / 2, box.low.y + badge_row};
    picture_->draw(shapes, top_left, frame, index > 0 ? &trace_.frames[index - 1] : nullptr);
    add_lines(shapes, name_of(frame),
              {box.centre().x, top_left.y + picture_->size.y + 3 + font_.line_height() / 2},
              letters(Ink::text, font_));
  }

  const SceneTrace& trace_;
  const Typography& type_;
  const Column& column_;
  std::unique_ptr<Picture> picture_;
  Font font_;
  double least_width_ = 0;  // of a panel
  Point panel_;
  std::size_t panels_ = 0;
  std::size_t rows_ = 0;
  std::size_t per_row_ = 0;
};

}  // namespace

Section draw_storyboard(const Scene& scene, const Typography& type, const Column& column, double top,
                        std::optional<double> tallest) {
  const auto count = static_cast<double>(scene.traces.size());
  Section section{{}, top, top};
  for (const SceneTrace& trace : scene.traces) {
    if (&trace != &scene.lead()) section.bottom += 2 * gap;
    if (trace.chapters.empty()) {
      const Storyboard panels(trace, type, column, tallest ? *tallest / count : usual_tallest);
      section.bottom = panels.draw(section.shapes, section.bottom);
      section.is_cut |= panels.is_cut();
      continue;
    }
    draw_heading(section.shapes, trace, type, column, section.bottom,
                 "the start, then what each move changed");
    section.bottom += heading_height;
    draw_change_table(section, trace, type, column,
                      tallest.value_or(limits::page_side / 2) / count - heading_height);
  }
  return section;
}

}  // namespace decant
