#include "layout/obstacles.hpp"

namespace decant {
namespace {

constexpr double least_cell_size = 40;
constexpr double most_cells = 250'000;

}  // namespace

Obstacles::Obstacles(const Sizes& sizes, const Geometry& geometry)
    : origin_(geometry.bounds.low),
      cell_size_(std::max(least_cell_size,
                          std::sqrt(geometry.bounds.size().x * geometry.bounds.size().y / most_cells))),
      columns_(static_cast<std::size_t>(geometry.bounds.size().x / cell_size_) + 1),
      rows_(static_cast<std::size_t>(geometry.bounds.size().y / cell_size_) + 1),
      cells_(columns_ * rows_),
      strokes_(sizes.lines.size()),
      names_(sizes.lines.size()) {
  for (std::uint32_t state = 0; state < sizes.states.size(); ++state) {
    const Outline& outline = sizes.states[state].outline;
    const Box core = Box::around(geometry.centres[state], outline.grown(-outline.corner).half);
    add({Item::state, state, core.low, core.high, outline.corner});
  }
}

std::uint32_t Obstacles::add(const Item& item) {
  const auto index = static_cast<std::uint32_t>(items_.size());
  items_.push_back(item);
  const auto cover = [&](const Box& box) {
    return all_cells(box, [&](std::size_t place) {
      std::vector<std::uint32_t>& cell = cells_[place];
      if (cell.size() == cell.capacity())
        std::erase_if(cell, [&](std::uint32_t other) { return items_[other].kind == Item::gone; });
      if (cell.empty() || cell.back() != index) cell.push_back(index);
      return true;
    });
  };
  item.kind == Item::line ? all_pieces(item.stroke(), cover) : cover(item.box().grown(item.corner));
  return index;
}

void Obstacles::remove(std::vector<std::uint32_t>& items) {
  for (const std::uint32_t index : items) items_[index].kind = Item::gone;
  items.clear();
}

void Obstacles::set_line(std::uint32_t line, std::span<const Point> points) {
  remove(strokes_[line]);
  for (std::size_t i = 1; i < points.size(); ++i)
    strokes_[line].push_back(add({Item::line, line, points[i - 1], points[i]}));
}

void Obstacles::set_name(std::uint32_t line, const NameSpot& spot, const LineSize& size) {
  remove(names_[line]);
  for (const Box& box : {spot.box, Box::around(spot.anchor, size.badge)})
    if (box.size().x > 0) names_[line].push_back(add({Item::name, line, box.low, box.high}));
}

}  // namespace decant
