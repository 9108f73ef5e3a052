#include "layout/layered/spread.hpp"

#include <array>
#include <numeric>

namespace decant {
namespace {

constexpr double fixed_share_when_squeezed = 0.7;  // of the breadth, for all but the gaps between rows
constexpr double most_thinning = 1.6;              // how far a thin layer's rows may move apart
constexpr double thinning_power = 0.3;

/// One side of a layer's middle.
struct Flank {
  double solid = 0;  // the states' sizes
  double gaps = 0;   // how many lie between rows
  bool has_spine_gap = false;
};

double half_across(const StateSize& state, bool down) {
  return down ? state.outline.half.x : state.outline.half.y;
}

std::array<Flank, 2> flanks_of(const Sizes& sizes, const Layering& layering, std::size_t layer, bool down) {
  const auto states = layering[layer];
  const auto solid = [&](std::span<const std::uint32_t> some) {
    return std::accumulate(some.begin(), some.end(), 0.0, [&](double sum, std::uint32_t state) {
      return sum + 2 * half_across(sizes.states[state], down);
    });
  };
  if (!layering.has_spine(layer)) {
    const Flank half{solid(states) / 2, static_cast<double>(states.size() - 1) / 2};
    return {half, half};
  }
  const std::size_t spine = layering.row_of[layering.spines[layer]];
  const auto beside = [&](std::span<const std::uint32_t> rows) {
    return Flank{solid(rows) + half_across(sizes.states[states[spine]], down),
                 std::max(static_cast<double>(rows.size()) - 1, 0.0), !rows.empty()};
  };
  return {beside(states.first(spine)), beside(states.subspan(spine + 1))};
}

/// The flanks on one side of a strip, less those that another exceeds in every way.
class Side {
 public:
  void add(const Flank& flank) {
    const auto covers = [](const Flank& a, const Flank& b) {
      return a.solid >= b.solid && a.gaps >= b.gaps && (a.has_spine_gap || !b.has_spine_gap);
    };
    if (std::ranges::any_of(flanks_, [&](const Flank& known) { return covers(known, flank); })) return;
    std::erase_if(flanks_, [&](const Flank& known) { return covers(flank, known); });
    flanks_.push_back(flank);
  }

  double breadth(const SpreadAims& aims, double row_gap, double spine_gap, double squash) const {
    double most = aims.least_flank * squash;
    for (const Flank& flank : flanks_)
      most = std::max(most, flank.solid + flank.gaps * row_gap + (flank.has_spine_gap ? spine_gap : 0) +
                                aims.rim * squash);
    return most;
  }

 private:
  std::vector<Flank> flanks_;
};

/// Sets each layer's depth and the gap after it. Strips share one pitch, so that their layers line up.
bool space_layers(const Sizes& sizes, const Layering& layering, const SpreadAims& aims, double length,
                  Ribbon& ribbon) {
  const std::size_t count = std::min(aims.per_strip, layering.size());
  ribbon.depths.assign(layering.size(), 0);
  for (std::uint32_t state = 0; state < layering.states; ++state) {
    double& depth = ribbon.depths[layering.layer_of[state]];
    depth = std::max(depth, half_across(sizes.states[state], !aims.down));
  }
  const bool winds = count < layering.size();
  if (winds) ribbon.depths.assign(layering.size(), std::ranges::max(ribbon.depths));
  ribbon.gaps.reserve(layering.size());
  for (std::size_t layer = 0; layer < layering.size(); ++layer) {
    const std::size_t next = winds ? 1 : layer + 1;
    ribbon.gaps.push_back(next < layering.size() && layering.has_spine(next) ? aims.least_step_gap
                                                                             : aims.layer_gap.least);
  }
  const auto sum = [](const std::vector<double>& all, std::size_t first) {
    return std::accumulate(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(first), 0.0);
  };
  const double left = length - 2 * (aims.end_room + sum(ribbon.depths, count));
  const double wanted = sum(ribbon.gaps, count - 1);
  if (left < wanted && !aims.squeezes) return false;
  for (double& gap : ribbon.gaps) gap = std::min(wanted > 0 ? gap * left / wanted : gap, aims.layer_gap.most);
  return true;
}

// Between dots that are close, a step's badge stands beside the spine.
double spine_gap_for_dots(double layer_pitch, bool winds) {
  constexpr double too_close_for_badges = 20;
  constexpr double wide_enough_for_badges = 48;
  constexpr double gap_with_badges = 34;
  constexpr double plain_gap = 20;
  constexpr double least_gap = 8;
  if (layer_pitch < too_close_for_badges) return std::max(layer_pitch / 2, winds ? 0.0 : least_gap);
  return layer_pitch < wide_enough_for_badges ? gap_with_badges : plain_gap;
}

}  // namespace

std::optional<Spread> spread(const Sizes& sizes, const Layering& layering, SpreadAims aims) {
  const std::size_t per_strip = std::min(aims.per_strip, layering.size());
  const std::size_t strips = (layering.size() + per_strip - 1) / per_strip;
  Spread result{{aims.down, {}, {}, {}, aims.end_room, strips > 1 ? aims.strip_gap : 0}};
  Ribbon& ribbon = result.ribbon;
  result.turn_room = strips > 1 ? aims.turn_room : 0;
  const Point room = aims.down ? transposed(aims.room) : aims.room - Point{2 * result.turn_room, 0};
  if (!space_layers(sizes, layering, aims, room.x, ribbon)) return {};
  result.layer_pitch = ribbon.gaps.front() + 2 * std::ranges::max(ribbon.depths);

  // Strips of dots stand no farther apart than their layers.
  if (aims.squeezes && strips > 1) aims.rim = std::min(aims.rim, result.layer_pitch / 2);

  std::vector<Side> sides(2 * strips);
  for (std::size_t layer = 0; layer < layering.size(); ++layer) {
    const std::array<Flank, 2> flanks = flanks_of(sizes, layering, layer, aims.down);
    for (const std::size_t way : {0U, 1U}) sides[2 * (layer / per_strip) + way].add(flanks[way]);
  }
  const double least_spine_gap =
      aims.spine_gap > 0 ? aims.spine_gap : spine_gap_for_dots(result.layer_pitch, strips > 1);
  double squash = 1;
  const auto spine_gap = [&](double row_gap) {
    return std::max(least_spine_gap * squash, aims.spine_gap > 0 ? row_gap : 0);
  };
  const auto breadth = [&](double row_gap) {
    double total = ribbon.strip_gap * squash * static_cast<double>(strips);
    for (const Side& side : sides) total += side.breadth(aims, row_gap, spine_gap(row_gap), squash);
    return total;
  };
  if (aims.squeezes) squash = std::min(1.0, room.y * fixed_share_when_squeezed / breadth(0));
  result.row_gap = aims.squeezes ? 0 : aims.row_gap.least;
  if (breadth(result.row_gap) > room.y && !aims.squeezes) return {};
  for (double step = aims.row_gap.most - result.row_gap; step > 1e-4 && aims.fills; step /= 2)
    if (const double wider = std::min(result.row_gap + step, aims.row_gap.most); breadth(wider) <= room.y)
      result.row_gap = wider;

  result.spine_gap = spine_gap(result.row_gap);
  for (std::size_t strip = 0; strip < strips; ++strip) {
    const auto reach = [&](std::size_t way) {
      return sides[2 * strip + way].breadth(aims, result.row_gap, result.spine_gap, squash);
    };
    ribbon.strips.push_back({std::min((strip + 1) * per_strip, layering.size()), reach(0), reach(1)});
  }
  ribbon.strip_gap *= squash;
  double smallest = HUGE_VAL;
  for (const StateSize& state : sizes.states)
    smallest = std::min(smallest, 2 * half_across(state, aims.down));
  result.spacing = std::min(smallest + result.row_gap, layering.size() > 1 ? result.layer_pitch : HUGE_VAL);
  if (strips > 1)
    result.spacing = std::min(result.spacing, breadth(result.row_gap) / static_cast<double>(strips));
  return result;
}

std::vector<double> offsets_of(const Sizes& sizes, const Layering& layering, const Spread& spread) {
  const bool down = spread.ribbon.down;
  const auto reach_of = [&](const Flank& flank, double row_gap) {
    return flank.solid + flank.gaps * row_gap + (flank.has_spine_gap ? spread.spine_gap : 0);
  };
  std::vector<double> offsets(sizes.states.size());
  std::size_t first = 0;
  for (const Strip& strip : spread.ribbon.strips) {
    std::array<double, 2> farthest{};
    for (std::size_t layer = first; layer < strip.end; ++layer) {
      const std::array<Flank, 2> flanks = flanks_of(sizes, layering, layer, down);
      for (const std::size_t way : {0U, 1U})
        farthest[way] = std::max(farthest[way], reach_of(flanks[way], spread.row_gap));
    }
    for (; first < strip.end; ++first) {
      // A thin layer spreads out a little, into room that would be empty.
      const std::array<Flank, 2> flanks = flanks_of(sizes, layering, first, down);
      double extra = spread.spacing * (most_thinning - 1);
      for (const std::size_t way : {0U, 1U})
        if (const double reach = reach_of(flanks[way], spread.row_gap); flanks[way].gaps > 0 && reach > 0)
          extra = std::min(extra,
                           reach * (std::pow(farthest[way] / reach, thinning_power) - 1) / flanks[way].gaps);
      const double row_gap = spread.row_gap + extra;
      double edge = -reach_of(flanks[0], row_gap);
      const auto states = layering[first];
      for (std::size_t row = 0; row < states.size(); ++row) {
        const double half = half_across(sizes.states[states[row]], down);
        const bool is_spine = states[row] == layering.spines[first];
        offsets[states[row]] = is_spine ? 0 : edge + half;
        const bool borders_spine =
            is_spine || (row + 1 < states.size() && states[row + 1] == layering.spines[first]);
        edge = offsets[states[row]] + half + (borders_spine ? spread.spine_gap : row_gap);
      }
    }
  }
  return offsets;
}

}  // namespace decant
