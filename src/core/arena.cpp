#include "core/arena.hpp"

#include <sys/mman.h>

namespace decant {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  if (size < 2 * huge_page || std::align(huge_page, huge_page, block, size) == nullptr) return;
  madvise(block, size / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace decant
