#include "draw/scale_bar.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace decant {
namespace {

constexpr double bar_half = 4.5;
constexpr double tick_length = 3;
constexpr double least_gap = 9;  // between numbers
constexpr double most_ticks = 5;
constexpr double largest_spelt_out = 1e9;

std::string text_of(double number, bool is_whole) {
  if (!is_whole || std::abs(number) >= largest_spelt_out) return fmt::format("{:.6g}", number);
  return (number < 0 ? "-" : "") + grouped(static_cast<std::uint64_t>(std::abs(number)));
}

}  // namespace

void draw_scale_bar(Shapes& shapes, const Colouring::Scale& scale, const Typography& type, Point left,
                    double width, bool is_pale) {
  const Point right = left + Point{width, 0};
  // Each step runs on under the rest, so that no seam shows.
  for (Tint step = 0; step < tint::scale_steps; ++step)
    shapes.push_back(
        {Rect{{left + Point{width * step / tint::scale_steps, -bar_half}, right + Point{0, bar_half}}},
         paint(is_pale ? pale_ink(step) : strong_ink(step))});
  const Font& font = type.least;
  const double drop = bar_half + tick_length + font.size / 2 + 0.5;
  const auto add_tick = [&](Point at, const std::string& text, Anchor anchor) {
    shapes.push_back(
        {Path::line(at + Point{0, bar_half}, at + Point{0, bar_half + tick_length}), pen(Ink::muted, 0.8)});
    shapes.push_back({Text{at + Point{0, drop}, text}, letters(Ink::muted, font, anchor)});
  };
  const std::string low = text_of(scale.low, scale.is_whole);
  const std::string high = text_of(scale.high, scale.is_whole);
  add_tick(left, low, Anchor::start);
  add_tick(right, high, Anchor::end);
  if (!scale.is_whole || std::max(-scale.low, scale.high) >= largest_spelt_out) return;
  const auto stride = static_cast<double>(round_step((scale.high - scale.low) / most_ticks));
  double taken = font.width(low);
  for (auto turn = std::llround(std::floor(scale.low / stride)) + 1;
       static_cast<double>(turn) * stride < scale.high; ++turn) {
    const double number = static_cast<double>(turn) * stride;
    const std::string text = text_of(number, true);
    const double along = width * (number - scale.low) / (scale.high - scale.low);
    const double half = font.width(text) / 2;
    if (along - half < taken + least_gap || along + half > width - font.width(high) - least_gap) continue;
    add_tick(left + Point{along, 0}, text, Anchor::middle);
    taken = along + half;
  }
}

}  // namespace decant
