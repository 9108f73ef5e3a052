#include "core/summary.hpp"

#include "base/text.hpp"
#include "core/search.hpp"

namespace decant {
namespace {

std::string stem_in_words(const StateSpace& space, const Solution& solution) {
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

}  // namespace

std::string length_in_words(const StateSpace& space, const Solution& solution) {
  return stem_in_words(space, solution) +
         (solution.loop.empty() ? "" : ", then a loop of " + grouped(solution.loop.size()));
}

std::string trace_in_words(const StateSpace& space, const Solution& solution, bool judges) {
  const UserTrace& trace = *solution.trace;
  std::string words = counted(trace.moves(), "move");
  if (space.weighted()) words = fmt::format("cost {} in {}", trace.cost.to_string(), words);
  if (solution.outcome == Solution::no_goal) return words;
  words += trace.reaches_goal ? "; it reaches the goal" : "; it does not reach the goal";
  if (const auto goal = first_goal(solution, trace.steps); goal && *goal < trace.moves())
    words +=
        *goal == 0 ? " at its start, and goes on" : fmt::format(" at step {}, and goes on", grouped(*goal));
  if (!judges || solution.outcome != Solution::solved) return words;
  if (trace.first_detour)
    return fmt::format("{}; its first detour is step {}", words, grouped(*trace.first_detour));
  return words + (space.complete() ? "; it makes no detour on the way" : "; no detour is known");
}

}  // namespace decant
