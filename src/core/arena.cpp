#include "core/arena.hpp"

namespace decant {

void Arena::grow(std::size_t least) {
  constexpr std::size_t largest_step = 8 * huge_page;
  step_ = std::min(2 * step_, largest_step);
  const std::size_t size = std::max(step_, least);
  // A large block begins on a huge page. What is skipped is never touched, and costs nothing.
  const bool is_large = size >= huge_page;
  room_ = size + (is_large ? huge_page : 0);
  next_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(room_)).get();
  if (is_large) prefer_huge_pages(std::align(huge_page, size, next_, room_), size);
  room_ = size;
}

}  // namespace decant
