#include "base/text.hpp"
#include "draw/picture.hpp"

namespace decant {
namespace {

constexpr double widest_with_unit = 32;

class VesselPicture final : public Picture {
 public:
  VesselPicture(const std::vector<Decimal>& capacities, const Typography& type, std::span<const Frame> frames,
                bool small)
      : font_(type.text.in_bold()),
        size_font_(type.least),
        capacities_(capacities),
        largest_(std::ranges::max(capacities)),
        height_(small ? 32 : 50) {
    const bool whole =
        std::ranges::all_of(capacities, [](Decimal each) { return each.units() % Decimal::one == 0; });
    has_ticks_ = whole && largest_ <= 10 && !small;
    width_ = capacities.size() > 3 || (capacities.size() > 2 && frames.size() > 8) ? 15
             : capacities.size() > 2 || small                                      ? 20
                                                                                   : 24;
    pitch_ = width_ + 5;
    const std::string_view unit = frames.front().picture.unit;
    const bool has_unit =
        !unit.empty() && size_font_.width(largest_.to_string() + ' ' + std::string(unit)) <= widest_with_unit;
    for (const Decimal capacity : capacities)
      sizes_.push_back(has_unit ? capacity.to_string() + ' ' + std::string(unit) : capacity.to_string());
    pitch_ = std::max(pitch_, size_font_.width(sizes_) + 3);
    for (const Frame& frame : frames)
      for (const Vessel& vessel : frame.picture.vessels)
        pitch_ = std::max(pitch_, font_.width(vessel.amount.to_string()) + 4);
    size = {pitch_ * static_cast<double>(capacities.size()), size_font_.line_height() + height_ + 16};
    caption = "the jugs after each move; those that changed are bold";
  }

  void draw(Shapes& shapes, Point top_left, const Frame& frame, const Frame* before) const override {
    const double floor = top_left.y + size_font_.line_height() + height_;
    for (std::size_t i = 0; i < capacities_.size(); ++i) {
      const double middle = top_left.x + pitch_ * (static_cast<double>(i) + 0.5);
      const double left = middle - width_ / 2;
      const double right = middle + width_ / 2;
      const double tall = std::max(6.0, height_ * capacities_[i].to_double() / largest_.to_double());
      const double share = frame.picture.vessels[i].amount.to_double() / capacities_[i].to_double();
      const double water = share == 0 ? 0 : std::max(tall * share, 1.6);
      const bool changed =
          before != nullptr && before->picture.vessels[i].amount != frame.picture.vessels[i].amount;
      shapes.push_back({Rect{{{left, floor - tall}, {right, floor}}}, paint(Ink::page)});
      shapes.push_back({Rect{{{left, floor - water}, {right, floor}}}, paint(Ink::water)});
      if (has_ticks_ && capacities_[i] > 1)
        shapes.push_back({ticks({left, floor}, tall, capacities_[i]), pen(Ink::muted, 0.7)});
      shapes.push_back({Text{{middle, floor - tall - size_font_.line_height() / 2}, sizes_[i]},
                        letters(Ink::muted, size_font_)});
      Path wall = Path::line({left, floor - tall}, {left, floor});
      wall.line_to({right, floor}).line_to({right, floor - tall});
      shapes.push_back({std::move(wall), changed ? pen(Ink::text, 1.7) : pen(Ink::muted, 1)});
      shapes.push_back(
          {Text{{middle, floor + 10}, frame.picture.vessels[i].amount.to_string()},
           letters(changed || before == nullptr ? Ink::text : Ink::muted, font_.in_bold(changed))});
    }
  }

 private:
  static Path ticks(Point foot, double tall, Decimal capacity) {
    Path comb(foot);
    for (int tick = 1; capacity > tick; ++tick) {
      const Point at = foot - Point{0, tall * tick / capacity.to_double()};
      comb.line_to(at).line_to(at + Point{4.5, 0}).line_to(at);
    }
    return comb;
  }

  Font font_, size_font_;
  std::vector<std::string> sizes_;
  std::vector<Decimal> capacities_;
  Decimal largest_;
  double height_;
  double width_;
  double pitch_;
  bool has_ticks_;
};

}  // namespace

std::unique_ptr<Picture> vessel_picture(const Typography& type, std::span<const Frame> frames, double widest,
                                        bool small) {
  std::vector<Decimal> capacities;
  for (const Vessel& vessel : frames.front().picture.vessels) capacities.push_back(vessel.capacity);
  if (capacities.empty()) return nullptr;
  auto picture = std::make_unique<VesselPicture>(capacities, type, frames, small);
  return picture->size.x <= widest ? std::move(picture) : nullptr;
}

}  // namespace decant
