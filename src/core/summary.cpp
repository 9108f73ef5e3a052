#include "core/summary.hpp"

#include "base/text.hpp"

namespace decant {

std::string length_in_words(const StateSpace& space, const Solution& solution) {
  constexpr std::size_t longest_count = 15;
  std::string words = counted(solution.moves(), "move");
  if (space.weighted()) return fmt::format("cost {} in {}", solution.cost.to_string(), words);
  if (solution.cost != solution.moves()) words += ", cost " + solution.cost.to_string();
  const std::string count = solution.count.value_or("1");
  if (count == "1") return words;
  const std::string ties = count.size() <= longest_count ? grouped(count)
                                                         : fmt::format("about {}.{}e{}", count[0],
                                                                       count.substr(1, 2), count.size() - 1);
  return fmt::format("{} (one of {})", words, ties);
}

}  // namespace decant
