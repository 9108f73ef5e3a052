#include "layout/layered/cycles.hpp"

#include <algorithm>
#include <numeric>

namespace decant {

CycleBreaker::CycleBreaker(const Sizes& sizes, std::minstd_rand& random)
    : sizes_(sizes), random_(random), successors_(sizes.states.size()) {
  std::vector<std::uint32_t> next(sizes.states.size(), no_state);
  std::vector<bool> entered(sizes.states.size());
  for (const LineSize& line : sizes.lines) {
    if (!line.joins_two()) continue;
    successors_[line.from].push_back(line.to);
    if (line.both_ways) successors_[line.to].push_back(line.from);
    if (!line.spine) continue;
    next[line.from] = line.to;
    entered[line.to] = true;
  }
  for (std::uint32_t first = 0; first < next.size(); ++first)
    if (next[first] != no_state && !entered[first])
      for (std::uint32_t state = first; state != no_state; state = next[state]) spine_.push_back(state);
  find_components();
}

// Kosaraju's method: from the last state to finish, all that leads to it is one component.
void CycleBreaker::find_components() {
  std::vector<std::vector<std::uint32_t>> predecessors(successors_.size());
  for (std::uint32_t state = 0; state < successors_.size(); ++state)
    for (const std::uint32_t next : successors_[state]) predecessors[next].push_back(state);
  components_.assign(successors_.size(), no_state);
  for (const std::uint32_t root : by_finishing())
    for (std::vector<std::uint32_t> stack{root}; !stack.empty();) {
      const std::uint32_t state = stack.back();
      stack.pop_back();
      if (components_[state] != no_state) continue;
      components_[state] = root;
      stack.insert(stack.end(), predecessors[state].begin(), predecessors[state].end());
    }
}

// std::shuffle differs from one standard library to the next.
void CycleBreaker::shuffle(std::vector<std::uint32_t>& items) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random_() % i]);
}

Sequence CycleBreaker::settled(Sequence sequence) const {
  std::vector<bool> on_spine(sequence.size());
  for (const std::uint32_t state : spine_) on_spine[state] = true;
  auto next = spine_.begin();
  for (std::uint32_t& state : sequence)
    if (on_spine[state]) state = *next++;
  std::ranges::stable_partition(sequence, [&](std::uint32_t state) { return sizes_.states[state].start; });
  return sequence;
}

Sequence CycleBreaker::breadth_first() {
  Sequence sequence(sizes_.states.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  shuffle(sequence);
  std::ranges::stable_sort(sequence, {}, [&](std::uint32_t state) { return sizes_.states[state].rank; });
  return settled(std::move(sequence));
}

Sequence CycleBreaker::depth_first() { return settled(by_finishing()); }

Sequence CycleBreaker::by_finishing() {
  Sequence finished;
  std::vector<bool> seen(sizes_.states.size());
  std::vector<std::pair<std::uint32_t, std::size_t>> stack;
  const auto enter = [&](std::uint32_t state) {
    if (seen[state]) return;
    seen[state] = true;
    shuffle(successors_[state]);
    stack.emplace_back(state, 0);
  };
  for (std::uint32_t root = 0; root < seen.size(); ++root)
    for (enter(root); !stack.empty();) {
      auto& [state, taken] = stack.back();
      if (taken < successors_[state].size()) {
        enter(successors_[state][taken++]);
      } else {
        finished.push_back(state);
        stack.pop_back();
      }
    }
  std::ranges::reverse(finished);
  return finished;
}

Sequence CycleBreaker::varied(Sequence sequence) {
  if (sizes_.lines.empty()) return sequence;
  const LineSize& line = sizes_.lines[random_() % sizes_.lines.size()];
  const auto first = std::ranges::find(sequence, line.from);
  const auto second = std::ranges::find(sequence, line.to);
  const auto [early, late] = std::minmax(first, second);
  std::rotate(early, random_() % 2 == 0 ? early + 1 : late, late + 1);
  return settled(std::move(sequence));
}

}  // namespace decant
