#include "decant/stats.hpp"

#include <tsl/robin_set.h>

#include <algorithm>
#include <future>

#include "base/hash.hpp"
#include "core/search.hpp"
#include "core/structure.hpp"

namespace decant {
namespace {

std::vector<std::size_t> component_sizes(const StateSpace& space) {
  const std::vector<std::uint32_t> components = find_components(space);
  std::vector<std::size_t> sizes(std::ranges::max(components) + std::size_t{1});
  for (const std::uint32_t component : components) ++sizes[component];
  return sizes;
}

void count_transitions(const StateSpace& space, Stats& stats) {
  std::vector<StateId> leads_to(space.states(), no_state);
  for (StateId state = 0; state < space.states(); ++state) {
    for (const StoredArc& back : space.arcs_into(state)) leads_to[back.target] = state;
    space.for_each_arc(state, [&](const Arc& arc) {
      stats.self_loops += arc.to == state ? 1 : 0;
      stats.one_way += leads_to[arc.to] != state ? 1 : 0;
    });
  }
}

std::vector<Measurable> measurable_amounts(const StateSpace& space) {
  tsl::robin_set<Decimal, Scatter> seen;
  std::vector<Measurable> measurable;
  std::vector<Decimal> amounts;
  for (StateId state = 0; state < space.states(); ++state) {
    space.model().amounts(space.state(state), amounts);
    for (const Decimal amount : amounts)
      if (seen.insert(amount).second) measurable.push_back({amount, space.depth(state)});
  }
  std::ranges::sort(measurable, {}, &Measurable::amount);
  return measurable;
}

}  // namespace

Stats analyse(const StateSpace& space, const Solution& solution) {
  constexpr std::size_t farthest_shown = 5;
  auto components = std::async(component_sizes, std::cref(space));

  Stats stats;
  stats.layers.resize(space.depth() + std::size_t{1});
  for (StateId state = 0; state < space.states(); ++state) {
    ++stats.layers[space.depth(state)];
    stats.dead_ends += space.is_dead_end(state) ? 1 : 0;
    stats.goals += solution.goals[state] ? 1 : 0;
    if (space.depth(state) == space.depth() && stats.farthest.size() < farthest_shown)
      stats.farthest.push_back(space.label(state));
  }
  if (!space.model().about.capacities.empty()) stats.amounts = measurable_amounts(space);
  count_transitions(space, stats);
  if (const StateSet traps = find_traps(space, solution); !traps.empty())
    stats.traps = std::count(traps.begin(), traps.end(), true);

  const std::vector<std::size_t> sizes = components.get();
  stats.components = sizes.size();
  stats.largest_component = std::ranges::max(sizes);
  return stats;
}

}  // namespace decant
