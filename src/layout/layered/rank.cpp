#include "layout/layered/rank.hpp"

#include <numeric>

#include "layout/layered/simplex.hpp"

namespace decant {
namespace {

constexpr std::int64_t line_pull = 4;
constexpr std::int64_t spine_pull = 6;

}  // namespace

Ranks rank(const Sizes& sizes, const Sequence& sequence) {
  const auto top = static_cast<std::uint32_t>(sizes.states.size());
  std::vector<std::int64_t> places(top + 1);
  for (std::uint32_t place = 0; place < top; ++place) places[sequence[place]] = place;

  std::vector<Wish> wishes;
  std::vector<bool> has_line(top);
  for (const LineSize& line : sizes.lines) {
    if (!line.joins_two()) continue;
    const auto [upper, lower] =
        places[line.from] < places[line.to] ? std::pair(line.from, line.to) : std::pair(line.to, line.from);
    wishes.push_back({upper, lower, 1});
    wishes.push_back({lower, upper, 0, line.spine ? spine_pull : line_pull});
    has_line[upper] = has_line[lower] = true;
  }
  // A state that only listed moves reach stands level with the last state that lists one.
  for (const LineSize& line : sizes.lines)
    if (!line.is_loop() && !has_line[line.to] && has_line[line.from])
      wishes.push_back({line.from, line.to, 0, 2});
  for (std::uint32_t state = 0; state < top; ++state) {
    wishes.push_back({top, state, 0});
    if (sizes.states[sequence.front()].start && !sizes.states[state].start)
      wishes.push_back({sequence.front(), state, 1});
    if (sizes.states[state].start || !has_line[state]) wishes.push_back({state, top, 0, 1});
  }

  const std::vector<std::int64_t> values = settle(std::move(places), wishes);
  Ranks ranks(top);
  for (std::uint32_t state = 0; state < top; ++state)
    ranks[state] = static_cast<std::uint32_t>(values[state] - values[top]);
  return ranks;
}

Ranks narrowed(const Sizes& sizes, const Spacing& spacing, Ranks ranks, double breadth) {
  std::vector<std::vector<std::uint32_t>> arriving(ranks.size());
  for (std::uint32_t i = 0; i < sizes.lines.size(); ++i)
    if (const LineSize& line = sizes.lines[i]; line.joins_two())
      arriving[ranks[line.from] < ranks[line.to] ? line.to : line.from].push_back(i);
  std::vector<std::uint32_t> states(ranks.size());
  std::iota(states.begin(), states.end(), 0);
  std::ranges::stable_sort(states, {}, [&](std::uint32_t state) {
    return std::pair(ranks[state], !sizes.states[state].on_spine);
  });

  struct Load {
    double states = 0;
    double names = 0;
  };
  std::vector<Load> loads;
  for (const std::uint32_t state : states) {
    const auto upper_end = [&](const LineSize& line) { return line.from == state ? line.to : line.from; };
    std::uint32_t& own = ranks[state];
    for (const std::uint32_t line : arriving[state])
      own = std::max(own, ranks[upper_end(sizes.lines[line])] + 1);
    for (;; ++own) {
      loads.resize(std::max<std::size_t>(loads.size(), own + 1));
      Load load = loads[own];
      load.states += 2 * (sizes.states[state].outline.half.x + spacing.state_margin);
      // The name of a longer line can stand in another gap.
      for (const std::uint32_t line : arriving[state])
        if (ranks[upper_end(sizes.lines[line])] + 1 == own)
          load.names += 2 * sizes.lines[line].name.x + spacing.lane;
      if (std::max(load.states, load.names) > breadth && (loads[own].states > 0 || load.names > breadth))
        continue;
      loads[own] = load;
      break;
    }
  }
  return ranks;
}

Ranks given_ranks(const Sizes& sizes) {
  Ranks ranks;
  ranks.reserve(sizes.states.size());
  for (const StateSize& state : sizes.states) ranks.push_back(state.rank);
  return ranks;
}

}  // namespace decant
