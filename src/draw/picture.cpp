#include "draw/picture.hpp"

#include "base/text.hpp"
#include "scene/wrap.hpp"

namespace decant {
namespace {

constexpr std::size_t most_picture_lines = 16;

class LabelPicture final : public Picture {
 public:
  LabelPicture(const Typography& type, std::span<const Frame> frames, double widest)
      : font_(type.least.in_bold()), wrap_(std::min(widest, 230.0)), widest_(widest) {
    for (const Frame& frame : frames) {
      const std::vector<std::string> lines = lines_of(frame);
      size = {std::max(size.x, font_.width(lines)),
              std::max(size.y, font_.line_height() * static_cast<double>(lines.size()))};
    }
    caption = size.y > font_.line_height() ? "the state after each move; what changed is bold"
                                           : "the state after each move";
  }

  void draw(Shapes& shapes, Point top_left, const Frame& frame, const Frame* before) const override {
    const std::vector<std::string> old_lines =
        before != nullptr ? lines_of(*before) : std::vector<std::string>();
    const bool is_list = size.y > font_.line_height();
    Point at = top_left + Point{is_list ? 0 : size.x / 2, font_.line_height() / 2};
    for (const std::string& line : lines_of(frame)) {
      const bool changed = before != nullptr && std::ranges::find(old_lines, line) == old_lines.end();
      const Ink ink = changed || before == nullptr ? Ink::text : Ink::muted;
      at.y += add_lines(shapes, {line}, at,
                        letters(ink, font_.in_bold(changed), is_list ? Anchor::start : Anchor::middle));
    }
  }

 private:
  std::vector<std::string> lines_of(const Frame& frame) const {
    return wrap(font_, frame.text, {wrap_, most_picture_lines, widest_});
  }

  Font font_;
  double wrap_;
  double widest_;
};

}  // namespace

std::unique_ptr<Picture> state_picture(const Scene& scene, const Typography& type) {
  return scene.pictures.empty() ? nullptr : choose_picture(type, scene.pictures, HUGE_VAL, true);
}

std::unique_ptr<Picture> choose_picture(const Typography& type, std::span<const Frame> frames, double widest,
                                        bool small) {
  if (auto vessels = vessel_picture(type, frames, widest, small)) return vessels;
  if (auto board = board_picture(type, frames, widest)) return board;
  return std::make_unique<LabelPicture>(type, frames, widest);
}

}  // namespace decant
