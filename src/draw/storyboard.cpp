#include "draw/storyboard.hpp"

#include "base/text.hpp"
#include "draw/marks.hpp"
#include "draw/picture.hpp"

namespace decant {
namespace {

constexpr double gap = 6;
constexpr double heading_height = 32;
constexpr double badge_row = 25;

class Storyboard {
 public:
  Storyboard(const Scene& scene, const Style& style, const Room& room, double tallest)
      : scene_(scene),
        type_(style.type),
        room_(room),
        picture_(
            choose_picture(scene, type_, scene.frames, room.width - 12, scene.moves > 10 || tallest < 200)) {
    const std::size_t states = scene.moves + 1;
    font_ = states > 9 ? type_.least : type_.text;
    double least = std::max({58.0, picture_->size.x + 8, 2 * badge_half(scene.moves).x + 38});
    for (const Frame& frame : scene.frames)
      least = std::max(least, std::min(font_.width(frame.move) + 4, 112.0));
    const auto most_per_row =
        std::max<std::size_t>(1, static_cast<std::size_t>((room.width + gap) / (least + gap)));

    size_panels(std::min(most_per_row, states));
    const auto most_rows = std::max<std::size_t>(
        1, static_cast<std::size_t>((tallest - heading_height + gap) / (panel_.y + gap)));
    panels_ = std::min({states, most_frames, std::max<std::size_t>(3, most_rows * most_per_row)});
    if (panels_ < states && panels_ > 2 * most_per_row) panels_ -= panels_ % most_per_row;
    rows_ = (panels_ + most_per_row - 1) / most_per_row;
    size_panels((panels_ + rows_ - 1) / rows_);
  }

  Section draw(double top) const {
    Section section{{}, top, top + heading_height + static_cast<double>(rows_) * (panel_.y + gap) - gap};
    draw_heading(section.shapes, top);
    const bool elides = panels_ <= scene_.moves;
    const std::size_t middle = panels_ / 2;
    for (std::size_t i = 0; i < panels_; ++i) {
      const std::size_t row = i / per_row_;
      const Point corner{room_.left + static_cast<double>(i % per_row_) * (panel_.x + gap),
                         top + heading_height + static_cast<double>(row) * (panel_.y + gap)};
      const Box box{corner, corner + panel_};
      if (elides && i == middle) {
        draw_gap(section.shapes, box, scene_.moves + 2 - panels_);
      } else {
        draw_panel(section.shapes, box, elides && i > middle ? scene_.frames.size() - (panels_ - i) : i);
      }
    }
    return section;
  }

 private:
  std::vector<std::string> name_of(const Frame& frame) const {
    if (frame.step > 0) return font_.wrap(frame.move, panel_.x - 3, 3);
    return font_.width(picture_->start_note) < 2 * panel_.x - 30
               ? font_.wrap(picture_->start_note, panel_.x - 3, 3)
               : std::vector<std::string>();
  }

  void size_panels(std::size_t per_row) {
    per_row_ = per_row;
    panel_.x = std::min((room_.width + gap) / static_cast<double>(per_row) - gap,
                        rows_ > 1 ? room_.width : std::max(130.0, picture_->size.x + 40));
    std::size_t lines = 0;
    for (const Frame& frame : scene_.frames) lines = std::max(lines, name_of(frame).size());
    panel_.y = badge_row + picture_->size.y + 8 + font_.line_height() * static_cast<double>(lines);
  }

  void draw_heading(Shapes& shapes, double top) const {
    const double right = room_.left + room_.width;
    const std::string heading =
        scene_.moves == 0 ? "The start is already a goal" : "The solution, step by step";
    const Look bold = letters(Ink::text, type_.subheading.in_bold(), Anchor::start);
    const Look muted = letters(Ink::muted, type_.text, Anchor::end);
    shapes.push_back({Path::line({room_.left, top}, {right, top}), pen(Ink::divider, 1)});
    shapes.push_back({Text{{room_.left, top + 18}, heading}, bold});
    if (scene_.moves > 0 &&
        bold.font().width(heading) + muted.font().width(picture_->caption) + 16 < room_.width)
      shapes.push_back({Text{{right, top + 18}, picture_->caption}, muted});
  }

  void draw_gap(Shapes& shapes, const Box& box, std::size_t steps) const {
    shapes.push_back({Rect{box.grown(-0.5), 6}, paint(Ink::none, Ink::grey, 1, Dash::dashed)});
    add_lines(shapes, {grouped(steps), "more", "steps"}, box.centre() - Point{0, 14},
              letters(Ink::muted, type_.text));
  }

  void draw_panel(Shapes& shapes, const Box& box, std::size_t index) const {
    const Frame& frame = scene_.frames[index];
    const bool is_goal = frame.step == scene_.moves;
    shapes.push_back({Rect{box, 6}, is_goal ? paint(Ink::panel, Ink::text, 1.3) : paint(Ink::panel)});
    Point next = box.low + Point{5, 12.5};
    if (frame.step > 0) {
      draw_badge(shapes, next + Point{badge_half(frame.step).x, 0}, frame.step);
      next.x += 2 * badge_half(frame.step).x + 3;
    }
    if (frame.step == 0 || is_goal)
      shapes.push_back({Text{next + Point{1, 0}, frame.step > 0 ? "goal" : "start"},
                        letters(Ink::text, type_.text.in_bold(), Anchor::start)});
    const Point top_left{box.centre().x - picture_->size.x / 2, box.low.y + badge_row};
    picture_->draw(shapes, top_left, frame, index > 0 ? &scene_.frames[index - 1] : nullptr);
    add_lines(shapes, name_of(frame),
              {box.centre().x, top_left.y + picture_->size.y + 3 + font_.line_height() / 2},
              letters(frame.step == 0 ? Ink::muted : Ink::text, font_));
  }

  const Scene& scene_;
  const Typography& type_;
  const Room& room_;
  std::unique_ptr<Picture> picture_;
  Font font_;
  Point panel_;
  std::size_t panels_ = 0;
  std::size_t rows_ = 0;
  std::size_t per_row_ = 0;
};

}  // namespace

Section draw_storyboard(const Scene& scene, const Style& style, const Room& room, double top,
                        double tallest) {
  return Storyboard(scene, style, room, tallest).draw(top);
}

}  // namespace decant
