#include "sources/lua/heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/limits.hpp"

namespace decant {

void Heap::add_spares(std::size_t size) {
  constexpr std::size_t slab_size = 16'384;
  if (slab_size > limits::lua_memory - used_) return;
  try {
    slabs_.push_back(std::make_unique_for_overwrite<char[]>(slab_size));
  } catch (const std::bad_alloc&) {
    return;
  }
  used_ += slab_size;
  const std::size_t step = (size + grain - 1) / grain * grain;
  for (std::size_t offset = 0; offset + step <= slab_size; offset += step)
    release(&slabs_.back()[offset], size);
}

void* Heap::allocate(std::size_t size) {
  if (size > largest_small) {
    void* block = size > limits::lua_memory - used_ ? nullptr : std::malloc(size);
    if (block != nullptr) used_ += size;
    return block;
  }
  Spare*& spares = spares_of(size);
  if (spares == nullptr) add_spares(size);
  if (spares == nullptr) return nullptr;
  void* block = spares;
  spares = spares->next;
  return block;
}

void Heap::release(void* block, std::size_t size) {
  if (size > largest_small) {
    std::free(block);
    used_ -= size;
  } else {
    spares_of(size) = new (block) Spare{spares_of(size)};
  }
}

void* Heap::reallocate(void* heap, void* block, std::size_t old_size, std::size_t size) noexcept {
  auto& self = *static_cast<Heap*>(heap);
  void* moved = size == 0 ? nullptr : self.allocate(size);
  if (block == nullptr || (moved == nullptr && size != 0)) return moved;
  if (moved != nullptr) std::memcpy(moved, block, std::min(old_size, size));
  self.release(block, old_size);
  return moved;
}

}  // namespace decant
