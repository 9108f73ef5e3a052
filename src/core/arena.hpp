#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "base/huge_pages.hpp"

namespace decant {

/// Memory that is handed out in order and freed all at once.
class Arena {
 public:
  void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    if (std::align(alignment, size, next_, room_) == nullptr) grow(size);
    room_ -= size;
    return std::exchange(next_, static_cast<char*>(next_) + size);
  }

 private:
  void grow(std::size_t least);

  std::vector<std::unique_ptr<char[]>> blocks_;
  void* next_ = nullptr;
  std::size_t room_ = 0;
  std::size_t step_ = 4096;
};

}  // namespace decant
