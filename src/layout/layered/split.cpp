#include "layout/layered/split.hpp"

#include <algorithm>
#include <numeric>

namespace decant {
namespace {

/// What a crossing of the spine counts as. Among many lines, it is the one that must stay clear.
constexpr int spine_weight_among_few = 2;
constexpr int spine_weight_among_many = 5;

std::vector<std::uint32_t> layers_in_use(Ranks ranks) {
  std::vector<std::uint32_t> layer_at(std::ranges::max(ranks) + 2);
  for (const std::uint32_t rank : ranks) layer_at[rank + 1] = 1;
  std::partial_sum(layer_at.begin(), layer_at.end(), layer_at.begin());
  for (std::uint32_t& rank : ranks) rank = layer_at[rank];
  return ranks;
}

std::uint32_t add_lane(Layering& layering, std::uint32_t layer) {
  layering.layer_of.push_back(layer);
  return static_cast<std::uint32_t>(layering.nodes() - 1);
}

/// Fills the layers, once every node has one.
void fill_layers(const Sizes& sizes, Layering& layering) {
  const std::size_t layers = std::ranges::max(layering.layer_of) + 1;
  layering.firsts.assign(layers + 1, 0);
  layering.row_of.resize(layering.nodes());
  for (std::uint32_t node = 0; node < layering.nodes(); ++node)
    layering.row_of[node] = layering.firsts[layering.layer_of[node] + 1]++;
  std::partial_sum(layering.firsts.begin(), layering.firsts.end(), layering.firsts.begin());
  layering.order.resize(layering.nodes());
  layering.spines.assign(layers, no_state);
  for (std::uint32_t node = 0; node < layering.nodes(); ++node) {
    const std::uint32_t layer = layering.layer_of[node];
    layering[layer][layering.row_of[node]] = node;
    if (layering.is_state(node) && sizes.states[node].on_spine && !layering.has_spine(layer))
      layering.spines[layer] = node;
  }
}

}  // namespace

Layering split(const Sizes& sizes, const Ranks& ranks, Lanes lanes) {
  Layering layering;
  layering.states = sizes.states.size();
  layering.layer_of = layers_in_use(ranks);
  layering.first_segments.reserve(sizes.lines.size() + 1);
  layering.first_segments.push_back(0);
  const int spine_weight = lanes == Lanes::all ? spine_weight_among_few : spine_weight_among_many;
  for (const LineSize& line : sizes.lines) {
    const bool runs_down = layering.layer_of[line.from] < layering.layer_of[line.to];
    auto [node, last] = runs_down ? std::pair(line.from, line.to) : std::pair(line.to, line.from);
    const std::uint32_t span = layering.layer_of[last] - layering.layer_of[node];
    const bool is_split = lanes == Lanes::all ? line.joins_two() : span == 1 && (runs_down || line.both_ways);
    for (std::uint32_t left = is_split ? span : 0; left > 0; --left) {
      const std::uint32_t next = left == 1 ? last : add_lane(layering, layering.layer_of[node] + 1);
      layering.segments.push_back({node, next, line.spine ? spine_weight : 1});
      node = next;
    }
    layering.first_segments.push_back(static_cast<std::uint32_t>(layering.segments.size()));
  }
  fill_layers(sizes, layering);
  return layering;
}

// A new lane stands half-way between its two ends, which adds no crossing.
Layering with_name_layers(const Sizes& sizes, const Layering& layering) {
  Layering wider;
  wider.states = layering.states;
  wider.has_name_layers = true;
  wider.crossings = layering.crossings;
  wider.first_segments = {0};
  std::vector<double> shares;
  for (std::uint32_t node = 0; node < layering.nodes(); ++node) {
    wider.layer_of.push_back(2 * layering.layer_of[node]);
    shares.push_back(layering.share(node));
  }
  const auto add_between = [&](std::uint32_t upper, std::uint32_t other) {
    shares.push_back((shares[upper] + shares[other]) / 2);
    return add_lane(wider, wider.layer_of[upper] + 1);
  };
  for (std::size_t i = 0; i < sizes.lines.size(); ++i) {
    for (const auto& [upper, lower, weight] : layering.chain(i)) {
      const std::uint32_t lane = add_between(upper, lower);
      wider.segments.insert(wider.segments.end(), {{upper, lane, weight}, {lane, lower, weight}});
    }
    if (const LineSize& line = sizes.lines[i]; line.joins_two() && layering.is_level(line)) {
      const std::uint32_t lane = add_between(line.from, line.to);
      wider.segments.insert(wider.segments.end(), {{line.from, lane, 1}, {line.to, lane, 1}});
    }
    wider.first_segments.push_back(static_cast<std::uint32_t>(wider.segments.size()));
  }
  fill_layers(sizes, wider);
  for (std::size_t layer = 0; layer < wider.size(); ++layer) {
    std::ranges::stable_sort(wider[layer], {}, [&](std::uint32_t node) { return shares[node]; });
    wider.number_rows(layer);
  }
  return wider;
}

std::size_t count_lanes(const Sizes& sizes, const Ranks& ranks) {
  std::size_t lanes = 0;
  for (const LineSize& line : sizes.lines) {
    const auto [first, last] = std::minmax(ranks[line.from], ranks[line.to]);
    if (line.joins_two() && last > first) lanes += last - first - 1;
  }
  return lanes;
}

}  // namespace decant
