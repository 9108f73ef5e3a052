#include "layout/layered/slots.hpp"

#include <map>
#include <numeric>

#include "layout/layered/load.hpp"
#include "layout/layered/ports.hpp"

namespace decant {
namespace {

constexpr double off_middle_layer_cost = 5;  // for each layer between a name and its line's middle, in pixels
constexpr double load_cost = 0.15;           // for each pixel that the layer's other names take
constexpr double badge_room = 1.6;  // so that a step is an arrow with a number, and not a number alone
constexpr double least_lean = 3;
constexpr double least_spine_lean = 0.2;  // as it hardly gives way

// A line looks best well within its state's sides.
constexpr double hold_margin = 18;
constexpr double hold_share = 0.75;

Slot lane_slot(const LineSize& line, bool turns_back, const Spacing& spacing) {
  const double half = half_lane(line, spacing) * (turns_back ? 2 : 1);
  return {half, half};
}

void add_name(Slot& slot, const LineSize& line, const Spacing& spacing, int side, bool is_level) {
  const double margin = spacing.name_clearance;
  slot.before = slot.after = std::max(slot.before, line.badge.x + spacing.lane / 2);
  slot.depth = std::max(line.name.y, line.badge.y * badge_room);
  if (line.name.x == 0) return;
  if (is_level) slot.depth = line.name.y + line.badge.y + spacing.name_gap / 2;
  const double reach = name_distance(line, spacing) + 2 * line.name.x + margin;
  if (side == 0)
    slot.before = slot.after =
        is_level ? std::max(slot.after, line.name.x + margin) : (slot.before + reach) / 2;
  if (side != 0) (side < 0 ? slot.before : slot.after) = reach;
}

}  // namespace

Sizes across_layers(Sizes sizes, bool down) {
  if (down) return sizes;
  for (StateSize& state : sizes.states) state.outline.half = transposed(state.outline.half);
  for (LineSize& line : sizes.lines) {
    line.name = transposed(line.name);
    line.badge = transposed(line.badge);
  }
  return sizes;
}

std::vector<NameLane> choose_name_lanes(const Sizes& sizes, const Layering& layering, const Spacing& spacing,
                                        double depth_weight) {
  std::vector<std::uint32_t> lines(sizes.lines.size());
  std::iota(lines.begin(), lines.end(), 0);
  std::ranges::stable_sort(lines, {}, [&](std::uint32_t line) { return layering.chain(line).size(); });

  std::vector<NameLane> names(sizes.lines.size());
  std::vector<LayerLoad> loads = loads_of(sizes, layering, spacing, 0);
  double widest = std::ranges::max(loads, {}, &LayerLoad::across).across;
  for (const std::uint32_t line : lines) {
    const auto chain = layering.chain(line);
    if (!sizes.lines[line].is_marked() || chain.empty()) continue;
    const Point size = (sizes.lines[line].name + sizes.lines[line].badge) * 2;
    double least = HUGE_VAL;
    for (std::size_t i = 0; i + 1 < chain.size(); ++i) {
      const LayerLoad load = loads[layering.layer_of[chain[i].lower]];
      const double cost = std::max(0.0, load.across + size.x - widest) + load_cost * load.across +
                          depth_weight * std::max(0.0, size.y - load.along) +
                          off_middle_layer_cost *
                              std::abs(static_cast<double>(i + 1) - static_cast<double>(chain.size()) / 2);
      if (cost >= least) continue;
      least = cost;
      names[line].node = chain[i].lower;
    }
    LayerLoad& load = loads[layering.layer_of[names[line].node]];
    load.add(size);
    widest = std::max(widest, load.across);
  }
  return names;
}

void choose_name_sides(const Sizes& sizes, const Layering& layering, const std::vector<double>& offsets,
                       int usual, std::vector<NameLane>& names) {
  const auto mean_offset = [&](std::size_t line) {
    double sum = 0;
    for (const Segment& segment : layering.chain(line)) sum += offsets[segment.lower];
    return sum / static_cast<double>(layering.chain(line).size());
  };
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> twins;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    if (names[i].node == no_state || layering.is_level(line)) continue;
    const double lean = offsets[names[i].node] - (offsets[line.from] + offsets[line.to]) / 2;
    names[i].side = std::abs(lean) < (line.spine ? least_spine_lean : least_lean) ? usual : lean > 0 ? 1 : -1;
    if (!line.twin) continue;
    // Twins run close together, with their names outside.
    const auto [twin, is_first] = twins.try_emplace(std::minmax(line.from, line.to), i);
    if (is_first) continue;
    names[i].side = mean_offset(i) > mean_offset(twin->second) ? 1 : -1;
    names[twin->second].side = -names[i].side;
  }
}

std::vector<Slot> make_slots(const Sizes& sizes, const Layering& layering, const Spacing& spacing,
                             const std::vector<NameLane>& names, int loop_side) {
  std::vector<Slot> slots(layering.nodes());
  for (std::size_t line = 0; line < sizes.lines.size(); ++line) {
    for (const Segment& segment : layering.chain(line))
      slots[segment.lower] = lane_slot(sizes.lines[line], layering.is_level(sizes.lines[line]), spacing);
    if (names[line].node != no_state)
      add_name(slots[names[line].node], sizes.lines[line], spacing, names[line].side,
               layering.is_level(sizes.lines[line]));
  }
  const std::vector<Fans> fans = fans_of(sizes, layering, spacing);
  for (std::uint32_t state = 0; state < layering.states; ++state) {
    const Outline& outline = sizes.states[state].outline;
    const double fan =
        fan_reach(outline, std::max(fans[state].above.reach, fans[state].below.reach), spacing);
    const double reach = std::max(outline.half.x + spacing.state_margin, fan + spacing.lane / 2);
    slots[state] = {reach, reach, outline.half.y, std::max(0.0, outline.half.x - hold_margin) * hold_share};
  }
  for (const LineSize& line : sizes.lines) {
    if (!line.is_loop() || line.listed) continue;
    Slot& slot = slots[line.from];
    const double half = sizes.states[line.from].outline.half.x;
    double& reach = loop_side < 0 ? slot.before : slot.after;
    slot.loop = std::max(spacing.loop, line.is_marked() ? reach - half : 0);
    reach = std::max(reach, half + slot.loop + line.badge.x +
                                (line.name.x > 0 ? spacing.name_gap + 2 * line.name.x : 0) +
                                spacing.state_margin);
    slot.depth = std::max(slot.depth, line.name.y + spacing.name_gap);
  }
  // Neighbours in a layer stand far enough apart for a straight line between them, and its name.
  std::vector<double> wanted(layering.states);
  for (const LineSize& line : sizes.lines) {
    const auto [first, second] = layering.row_of[line.from] < layering.row_of[line.to]
                                     ? std::pair(line.from, line.to)
                                     : std::pair(line.to, line.from);
    if (line.joins_two() && layering.is_level(line) && layering.row_of[second] == layering.row_of[first] + 1)
      wanted[first] = std::max(wanted[first], 2 * (std::max(line.name.x, line.badge.x) + spacing.head));
  }
  for (std::uint32_t state = 0; state < layering.states; ++state) slots[state].after += wanted[state];
  return slots;
}

}  // namespace decant
