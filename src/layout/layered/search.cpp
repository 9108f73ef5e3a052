#include "layout/layered/search.hpp"

#include "layout/layered/load.hpp"
#include "layout/layered/order.hpp"
#include "layout/layered/rank.hpp"
#include "layout/layered/split.hpp"

namespace decant {
namespace {

constexpr std::size_t search_steps = 10'000'000;
constexpr std::size_t most_layerings = 180;
constexpr std::size_t tries_once_untangled = 40;  // then only the lengths can improve
constexpr std::size_t tries_to_judge = 2;
constexpr double most_gain_from_search = 2;
constexpr std::size_t most_lines_searched = 600;

// What else spoils a figure, as a number of crossings.
constexpr double lane_cost = 0.2;
constexpr double onward_lane_cost = 0.5;  // and more, on a line that leads farther from the start
constexpr double backward_cost = 0.4;
constexpr double onward_backward_cost = 1.5;  // of a line that leads farther from the start, yet points back
constexpr double needless_backward_cost = 3;  // of one that closes no cycle
constexpr double lopsided_cost = 0.05;        // for each node more on one side of the spine
constexpr double area_cost = 1.0 / 40'000;
constexpr double page_overrun_cost = 1.0 / 200;

constexpr double least_breadth = 400;  // a narrower figure gains nothing
constexpr double usual_channels = 26;  // between two layers, besides the names

struct Try {
  Sequence sequence;
  Layering layering;
  double cost = HUGE_VAL;
};

/// About the size of the figure, if it runs down the page.
Point size_of(const Sizes& sizes, const Spacing& spacing, const Layering& layering) {
  const std::vector<LayerLoad> states = loads_of(sizes, layering, spacing, spacing.state_margin);
  std::vector<LayerLoad> names(layering.size());
  for (std::size_t line = 0; line < sizes.lines.size(); ++line) {
    const auto chain = layering.chain(line);
    // A name can stand in any of the layers and gaps that its line passes.
    const Point share = sizes.lines[line].name * (2 / (2 * static_cast<double>(chain.size()) - 1));
    for (const Segment& segment : chain)
      names[layering.layer_of[segment.upper]].add(share + Point{spacing.lane, 0});
  }
  Point size;
  for (std::size_t layer = 0; layer < layering.size(); ++layer)
    size = {std::max({size.x, states[layer].across, names[layer].across}),
            size.y + states[layer].along + names[layer].along + usual_channels};
  return size;
}

/// Readers expect to go down the page as they get farther from the start.
double flow_cost(const Sizes& sizes, const CycleBreaker& breaker, const Layering& layering,
                 const LineSize& line) {
  const double span = static_cast<double>(layering.layer_of[line.to]) - layering.layer_of[line.from];
  const double gain = static_cast<double>(sizes.states[line.to].rank) - sizes.states[line.from].rank;
  const bool leads_on = gain > 0 || (line.both_ways && gain < 0);
  const double stretch = leads_on ? onward_lane_cost * (std::abs(span) - 1) : 0;
  if (span < 0 && !breaker.closes_cycle(line)) return stretch + needless_backward_cost;
  if (leads_on) return stretch + (span * gain < 0 ? onward_backward_cost : 0);
  return span < 0 && !line.both_ways ? backward_cost : 0;
}

/// All but the crossings.
double shape_cost(const Sizes& sizes, const CycleBreaker& breaker, const Spacing& spacing,
                  const SearchAims& aims, const Layering& layering) {
  double flow = 0;
  for (const LineSize& line : sizes.lines)
    flow += line.joins_two() ? flow_cost(sizes, breaker, layering, line) : 0;
  const Point size = size_of(sizes, spacing, layering);
  return lane_cost * static_cast<double>(layering.nodes() - layering.states) + flow +
         area_cost * std::max(size.x, least_breadth) * size.y +
         page_overrun_cost * std::max(0.0, size.x - aims.breadth);
}

double lopsidedness(const Layering& layering) {
  double excess = 0;
  for (std::size_t layer = 0; layer < layering.size(); ++layer)
    if (layering.has_spine(layer))
      excess +=
          2.0 * layering.row_of[layering.spines[layer]] + 1 - static_cast<double>(layering.count(layer));
  return std::abs(excess);
}

}  // namespace

Layering search(const Sizes& sizes, const Spacing& spacing, const SearchAims& aims) {
  std::minstd_rand random(1);  // the same figure on every run is the point
  CycleBreaker breaker(sizes, random);
  Try best;
  std::size_t steps = 0;
  for (std::size_t tries = 0; tries < most_layerings && steps < search_steps; ++tries) {
    const auto crossings = static_cast<double>(best.layering.crossings);
    if (tries >= tries_once_untangled && crossings == 0) break;
    if (tries >= tries_to_judge && crossings > most_gain_from_search * aims.most_crossings) break;
    if (tries > 0 && sizes.lines.size() > most_lines_searched) break;

    // Fresh starts find the right region, and later tries mostly improve on the best so far.
    const bool is_late = 3 * tries > most_layerings || 3 * steps > search_steps;
    Try next;
    next.sequence = is_late && tries % 4 != 0 ? breaker.varied(best.sequence)
                    : tries % 3 == 0          ? breaker.breadth_first()
                                              : breaker.depth_first();
    Ranks ranks = rank(sizes, next.sequence);
    if (aims.most_breadth < HUGE_VAL) ranks = narrowed(sizes, spacing, std::move(ranks), aims.most_breadth);
    next.layering = split(sizes, ranks, Lanes::all);
    next.cost = shape_cost(sizes, breaker, spacing, aims, next.layering);
    if (next.cost >= best.cost) continue;

    const std::size_t needed = steps_to_order(next.layering);
    order(next.layering, {.starts = needed < search_steps ? 1U : 0U, .shuffles_first = true}, random);
    steps += needed;
    next.cost += static_cast<double>(next.layering.crossings) + lopsided_cost * lopsidedness(next.layering);
    if (next.cost < best.cost) best = std::move(next);
  }
  return std::move(best.layering);
}

}  // namespace decant
