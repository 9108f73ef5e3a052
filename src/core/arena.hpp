#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace decant {

inline constexpr std::size_t huge_page = 1 << 21;

/// For a large block that is about to be filled. With small pages, faults take a quarter of the run.
void prefer_huge_pages(void* block, std::size_t size);

template <class Vector>
void reserve_huge(Vector& vector, std::size_t count) {
  vector.reserve(count);
  prefer_huge_pages(vector.data(), count * sizeof(typename Vector::value_type));
}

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
