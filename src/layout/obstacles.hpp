#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "layout/geometry.hpp"

namespace decant {

/// The states, lines and names of a layout in the making, found by place.
class Obstacles {
 public:
  struct Item {
    enum Kind : std::uint8_t { state, line, name, gone };
    Kind kind;
    std::uint32_t owner;  // a state, or else a line
    Point a, b;           // a stroke's ends, or a box's low and high corners
    double corner = 0;    // a state is its box, grown by this much all round
    mutable std::uint32_t visit = 0;

    Stroke stroke() const { return {a, b}; }
    Box box() const { return {a, b}; }
  };

  Obstacles(const Sizes& sizes, const Geometry& geometry);

  /// Each replaces what the line had.
  void set_line(std::uint32_t line, std::span<const Point> points);
  void set_name(std::uint32_t line, const NameSpot& spot, const LineSize& size);

  /// Visits each item that may lie within `margin`, once, until `visit` returns false. Tells whether it never
  /// did.
  template <class Visit>
  bool all_near(const Box& box, double margin, Visit&& visit) const {
    ++visit_;
    return visit_cells(box.grown(margin), visit);
  }
  template <class Visit>
  bool all_near(const Stroke& stroke, double margin, Visit&& visit) const {
    ++visit_;
    return all_pieces(stroke, [&](const Box& piece) { return visit_cells(piece.grown(margin), visit); });
  }

  /// How many items all queries so far have looked at.
  std::size_t steps() const { return steps_; }

 private:
  template <class Visit>
  bool all_pieces(const Stroke& stroke, Visit&& visit) const {
    const Point span = stroke.to - stroke.from;
    const int pieces = 1 + static_cast<int>(std::min(std::abs(span.x), std::abs(span.y)) / cell_size_);
    for (int piece = 0; piece < pieces; ++piece) {
      const Point from = stroke.from + span * (static_cast<double>(piece) / pieces);
      Box box{from, from};
      box.include({from + span * (1.0 / pieces), from + span * (1.0 / pieces)});
      if (!visit(box)) return false;
    }
    return true;
  }

  template <class Visit>
  bool all_cells(const Box& box, Visit&& visit) const {
    const auto index = [&](double offset, std::size_t count) {
      return static_cast<std::size_t>(std::clamp(offset / cell_size_, 0.0, static_cast<double>(count - 1)));
    };
    const Box within = box.shifted(origin_ * -1);
    const std::size_t left = index(within.low.x, columns_);
    const std::size_t right = index(within.high.x, columns_);
    for (std::size_t row = index(within.low.y, rows_), last = index(within.high.y, rows_); row <= last; ++row)
      for (std::size_t column = left; column <= right; ++column)
        if (!visit(row * columns_ + column)) return false;
    return true;
  }

  template <class Visit>
  bool visit_cells(const Box& box, Visit& visit) const {
    return all_cells(box, [&](std::size_t cell) {
      steps_ += 1 + cells_[cell].size();
      return std::ranges::all_of(cells_[cell], [&](std::uint32_t index) {
        const Item& item = items_[index];
        if (item.kind == Item::gone || item.visit == visit_) return true;
        const auto apart = [](double a, double b, double low, double high) {
          return std::max(a, b) < low || std::min(a, b) > high;
        };
        const Box reach = box.grown(item.corner);
        if (apart(item.a.x, item.b.x, reach.low.x, reach.high.x) ||
            apart(item.a.y, item.b.y, reach.low.y, reach.high.y))
          return true;
        item.visit = visit_;
        return static_cast<bool>(visit(item));
      });
    });
  }

  std::uint32_t add(const Item& item);
  void remove(std::vector<std::uint32_t>& items);

  Point origin_;
  double cell_size_;
  std::size_t columns_;
  std::size_t rows_;
  std::vector<std::vector<std::uint32_t>> cells_;
  std::vector<Item> items_;
  std::vector<std::vector<std::uint32_t>> strokes_;  // the items of each line
  std::vector<std::vector<std::uint32_t>> names_;
  mutable std::uint32_t visit_ = 0;
  mutable std::size_t steps_ = 0;
};

}  // namespace decant
