#include "draw/clutter.hpp"

namespace decant {

Clutter::Clutter(const Box& area)
    : area_(area),
      cell_size_(std::max(2.5, std::sqrt(area.size().x * area.size().y / 4e6))),
      columns_(static_cast<std::size_t>(area.size().x / cell_size_) + 1),
      rows_(static_cast<std::size_t>(area.size().y / cell_size_) + 1),
      cells_(columns_ * rows_) {}

Clutter::Range Clutter::range(const Box& box) const {
  const auto index = [&](double offset, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(offset / cell_size_, 0.0, static_cast<double>(count - 1)));
  };
  const Point low = box.low - area_.low;
  const Point high = box.high - area_.low;
  return {index(low.x, columns_), index(low.y, rows_), index(high.x, columns_), index(high.y, rows_)};
}

Clutter::Cell& Clutter::cell_at(Point point) {
  const Range cells = range({point, point});
  return cells_[cells.top * columns_ + cells.left];
}

void Clutter::block(const Box& box) {
  const Range cells = range(box);
  for (std::size_t row = cells.top; row <= cells.bottom; ++row)
    for (std::size_t column = cells.left; column <= cells.right; ++column)
      cells_[row * columns_ + column].blocked = true;
}

void Clutter::add_line(const Ruler& line) {
  line.walk(cell_size_ * 1.5, [&](Point point) {
    if (Cell& cell = cell_at(point); cell.lines < 4) ++cell.lines;
  });
}

void Clutter::add_step(const Ruler& line, std::uint32_t step) {
  line.walk(cell_size_, [&](Point point) {
    Cell& cell = cell_at(point);
    cell.step = cell.step == 0 || cell.step == tag(step) ? tag(step) : several;
  });
}

Clutter::Reading Clutter::read(const Box& box, std::uint32_t own_step) const {
  if (box.low.x < area_.low.x || box.low.y < area_.low.y || box.high.x > area_.high.x ||
      box.high.y > area_.high.y)
    return {.blocked = true};
  Reading reading;
  const Range cells = range(box);
  const std::uint8_t own = tag(own_step);
  for (std::size_t row = cells.top; row <= cells.bottom; ++row)
    for (std::size_t column = cells.left; column <= cells.right; ++column) {
      const Cell cell = cells_[row * columns_ + column];
      if (cell.blocked) return {.blocked = true};
      reading.lines += cell.lines;
      reading.steps += cell.step != 0 && cell.step != own ? 1 : 0;
    }
  return reading;
}

}  // namespace decant
