#pragma once

#include <utility>

#include "base/writer.hpp"
#include "draw/drawing.hpp"

namespace decant {

/// Writes shapes and their looks as the compact JSON that app/shapes.js reads.
class PageShapes {
 public:
  /// Coordinates are whole numbers of this many to the pixel, which leaves room to zoom in.
  static constexpr double precision = 50;

  void write(Writer& out, const Shape& shape);
  void write_all(Writer& out, const Shapes& shapes);
  /// Call last: it lists the looks of all the shapes written.
  void write_looks(Writer& out) const;

 private:
  LookTable looks_;
};

inline long long page_units(double length) { return std::llround(length * PageShapes::precision); }

/// Writes `[a,b,c]`, calling `write` for each item.
template <class Range, class Write>
void write_array(Writer& out, const Range& items, Write write) {
  char separator = '[';
  for (const auto& item : items) {
    out << std::exchange(separator, ',');
    write(item);
  }
  out << (separator == '[' ? "[]" : "]");
}

}  // namespace decant
