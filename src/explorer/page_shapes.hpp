#pragma once

#include <cmath>

#include "base/json_writer.hpp"
#include "draw/drawing.hpp"

namespace decant {

/// Gives shapes and their looks as the compact JSON that app/graph/shapes.js reads. A text lasts until the
/// next.
class PageShapes {
 public:
  /// Coordinates are whole numbers of this many to the pixel, which leaves room to zoom in.
  static constexpr double precision = 50;

  /// Its places count from `origin`.
  const std::string& text_of(const Shape& shape, Point origin = {});
  /// Of a shape that is the whole route of its arc, which the page has already.
  const std::string& text_of_route(const Look& look);
  /// Call last: it gives the precision, and lists the looks of all the shapes written.
  void write_looks(JsonWriter& json) const;

 private:
  LookTable looks_;
  JsonPieces pieces_{JsonWriter::tight};
};

inline long long page_units(double length) { return std::llround(length * PageShapes::precision); }

/// Each coordinate as a step from the point before, which takes fewer digits.
void write_points(JsonWriter& json, const Path& path, Point origin);

}  // namespace decant
