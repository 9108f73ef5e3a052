#pragma once

#include <cstddef>

namespace decant {

inline constexpr std::size_t huge_page = 1 << 21;

/// For a large block that is about to be filled. With small pages, faults take a quarter of the run.
void prefer_huge_pages(void* block, std::size_t size);

template <class Vector>
void reserve_huge(Vector& vector, std::size_t count) {
  vector.reserve(count);
  prefer_huge_pages(vector.data(), count * sizeof(typename Vector::value_type));
}

}  // namespace decant
