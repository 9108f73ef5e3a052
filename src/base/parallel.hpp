#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace decant {

/// Calls `work` with each number below `count`, on as many cores as `steps` of work in all make worth it.
/// The calls must not depend on each other, so that the result is the same on any machine.
template <class Work>
void in_parallel(std::size_t count, std::size_t steps, const Work& work) {
  constexpr std::size_t steps_worth_a_thread = 200'000;
  static const std::size_t cores = std::thread::hardware_concurrency();
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t turn = next++; turn < count; turn = next++) work(turn);
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min({cores, count, steps / steps_worth_a_thread}))
    others.push_back(std::async(std::launch::async | std::launch::deferred, take_turns));
  take_turns();
  for (std::future<void>& other : others) other.get();
}

}  // namespace decant
