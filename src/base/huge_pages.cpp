#include "base/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace decant {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  if (std::align(huge_page, huge_page, block, size) == nullptr) return;
  madvise(block, size / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace decant
