#pragma once

#include <cstddef>

namespace decant::cli {

/// Has the heap keep what is freed, and grow on huge pages, for the figure of this many transitions. Page
/// faults would take a quarter of its time. A library must leave its program's heap alone, so only the
/// command does this.
void prepare_heap_for(std::size_t transitions);

}  // namespace decant::cli
