#include "cli/heap.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/huge_pages.hpp"

namespace decant::cli {

void prepare_heap_for([[maybe_unused]] std::size_t transitions) {
#ifdef __GLIBC__
  constexpr std::size_t figure_bytes_a_transition = 600;
  const std::size_t bytes = std::min(transitions * figure_bytes_a_transition, 256 * huge_page);
  // Under a limit, addresses that are only reserved would be missed.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) return;
  if (bytes < 2 * huge_page) return;
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  void* room = std::malloc(bytes);
  if (room != nullptr) prefer_huge_pages(room, bytes);
  std::free(room);
#endif
}

}  // namespace decant::cli
