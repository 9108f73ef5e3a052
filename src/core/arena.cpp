#include "core/arena.hpp"

#include <sys/mman.h>

#include <thread>

namespace decant {

// Both calls are advice, which changes no content and does no harm if the block has been freed meanwhile.
void prepare_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_POPULATE_WRITE

  if (size < 2 * huge_page || std::align(huge_page, huge_page, block, size) == nullptr) return;
  madvise(block, size / huge_page * huge_page, MADV_HUGEPAGE);
  // The other core clears the pages, one at a time so as not to hold up this one's own faults.
  std::thread([first = static_cast<char*>(block), pages = size / huge_page] {
    for (std::size_t page = 0; page < pages; ++page)
      madvise(first + page * huge_page, huge_page, MADV_POPULATE_WRITE);
  }).detach();
#endif
}

}  // namespace decant
