#pragma once

#include <cstdint>
#include <cstdlib>
#include <new>

#include "base/lazy_library.hpp"

namespace decant {

/// An image as cairo holds it: ARGB, premultiplied. It begins transparent.
class Pixels {
 public:
  Pixels(int columns, int rows)
      : width(columns),
        height(rows),
        stride(columns + 1),
        data_(static_cast<std::uint32_t*>(std::calloc(static_cast<std::size_t>(stride) * rows, 4)),
              std::free) {
    if (!data_) throw std::bad_alloc();
  }

  std::uint32_t* row(int y) { return data_.get() + static_cast<std::ptrdiff_t>(y) * stride; }

  const int width, height;
  const int stride;  // with room for the byte that begins each row of a PNG

 private:
  Owned<std::uint32_t, void> data_;
};

}  // namespace decant
