#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace decant {

/// Lua's memory, up to a limit. Small blocks are recycled by size, as a puzzle makes and drops millions.
class Heap {
 public:
  /// A `lua_Alloc`, whose first argument is the heap.
  static void* reallocate(void* heap, void* block, std::size_t old_size, std::size_t size) noexcept;

 private:
  static constexpr std::size_t grain = 16;
  static constexpr std::size_t largest_small = 256;
  struct Spare {
    Spare* next;
  };

  Spare*& spares_of(std::size_t size) { return spares_[(size - 1) / grain]; }
  void* allocate(std::size_t size);
  void release(void* block, std::size_t size);
  void add_spares(std::size_t size);

  std::array<Spare*, largest_small / grain> spares_{};
  std::vector<std::unique_ptr<char[]>> slabs_;
  std::size_t used_ = 0;
};

}  // namespace decant
