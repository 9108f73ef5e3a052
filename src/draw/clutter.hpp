#pragma once

#include <cstdint>
#include <vector>

#include "base/plane.hpp"

namespace decant {

/// A coarse map of what is drawn where, for finding clear spots.
class Clutter {
 public:
  explicit Clutter(const Box& area);

  /// Nothing may be placed over what is blocked.
  void block(const Box& box);
  void add_line(const Ruler& line);
  void add_step(const Ruler& line, std::uint32_t step);

  struct Reading {
    bool blocked = false;
    int lines = 0;  // how much of the box other lines cover
    int steps = 0;  // and steps other than the one given
  };
  Reading read(const Box& box, std::uint32_t own_step = 0) const;

 private:
  struct Cell {
    std::uint8_t lines : 7;
    bool blocked : 1;
    std::uint8_t step;  // see `tag`
  };
  struct Range {
    std::size_t left, top, right, bottom;
  };
  static constexpr std::uint8_t several = 255;
  static std::uint8_t tag(std::uint32_t step) {
    return step == 0 ? 0 : static_cast<std::uint8_t>(1 + step % 254);
  }
  Range range(const Box& box) const;
  Cell& cell_at(Point point);

  Box area_;
  double cell_size_;
  std::size_t columns_;
  std::size_t rows_;
  std::vector<Cell> cells_;
};

}  // namespace decant
