#include "core/arena.hpp"

#include <filesystem>

#include "helpers.hpp"

namespace decant::test {

TEST_CASE("an arena starts no thread that could outlive its memory", "[core]") {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  const auto before = threads();
  Arena arena;
  std::ignore = arena.allocate(128 * huge_page);
  CHECK(threads() <= before);
}

}  // namespace decant::test
