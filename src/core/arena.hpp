#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <memory_resource>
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
class Arena final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t size, std::size_t alignment) override {
    if (std::align(alignment, size, next_, room_) == nullptr) grow(size);
    room_ -= size;
    return std::exchange(next_, static_cast<char*>(next_) + size);
  }
  void do_deallocate(void* /*block*/, std::size_t /*size*/, std::size_t /*alignment*/) override {}
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  void grow(std::size_t least) {
    constexpr std::size_t largest_step = 1 << 24;
    step_ = std::min(2 * step_, largest_step);
    room_ = std::max(step_, least);
    next_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(room_)).get();
    prefer_huge_pages(next_, room_);
  }

  std::vector<std::unique_ptr<char[]>> blocks_;
  void* next_ = nullptr;
  std::size_t room_ = 0;
  std::size_t step_ = 4096;
};

}  // namespace decant
