#include "layout/layered/wind.hpp"

namespace decant {
namespace {

constexpr double strip_gap = 26;  // leaves room for a numbered step to run straight down to the next strip

bool has_state(const Layering& layering, std::size_t layer) {
  return std::ranges::any_of(layering[layer], [&](std::uint32_t node) { return layering.is_state(node); });
}

/// Where the strips end. Each but the last ends with names, if there are any, so that the turn leads to a
/// state.
std::vector<std::size_t> strip_ends(const Layering& layering, const Ribbon& ribbon, double length) {
  std::vector<std::size_t> ends;
  double used = 0;
  for (std::size_t layer = 0, next = 0; layer < layering.size(); layer = next) {
    double needed = 0;
    for (; next < layering.size() && (next == layer || !has_state(layering, next)); ++next)
      needed += 2 * ribbon.depths[next] + ribbon.gaps[next];
    if (layer > 0 && used + needed - ribbon.gaps[next - 1] > length) {
      ends.push_back(layer);
      used = has_state(layering, layer - 1) ? 0 : 2 * ribbon.depths[layer - 1] + ribbon.gaps[layer - 2];
    }
    used += needed;
  }
  ends.push_back(layering.size());
  return ends;
}

std::vector<std::size_t> even_strip_ends(const Layering& layering, const Ribbon& ribbon, double length) {
  constexpr double shortening = 0.96;
  constexpr int most_shortenings = 16;
  std::vector<std::size_t> ends = strip_ends(layering, ribbon, length);
  for (int round = 0; round < most_shortenings && ends.size() > 1; ++round) {
    std::vector<std::size_t> shorter = strip_ends(layering, ribbon, length *= shortening);
    if (shorter.size() > ends.size()) break;
    ends = std::move(shorter);
  }
  return ends;
}

}  // namespace

std::vector<double> depths_of(const Layering& layering, const std::vector<Slot>& slots) {
  std::vector<double> depths(layering.size());
  for (std::uint32_t node = 0; node < layering.nodes(); ++node)
    depths[layering.layer_of[node]] = std::max(depths[layering.layer_of[node]], slots[node].depth);
  return depths;
}

Ribbon wind(const Positioned& layers, const Spacing& spacing, bool down, double length) {
  Ribbon ribbon{down, depths_of(layers.layering, layers.slots), {}, {}};
  std::size_t most_lines = 0;
  for (const Channel& channel : layers.channels.after) {
    ribbon.gaps.push_back(channel.depth());
    most_lines = std::max(most_lines, channel.segments.size());
  }
  const double turn_room = 2 * spacing.head + spacing.lane * static_cast<double>(most_lines);
  std::size_t layer = 0;
  for (const std::size_t end : even_strip_ends(layers.layering, ribbon, length - 2 * turn_room)) {
    Strip strip{end, -HUGE_VAL, -HUGE_VAL, has_state(layers.layering, end - 1) ? 0U : 1U};
    for (; layer < end; ++layer)
      for (const std::uint32_t node : layers.layering[layer]) {
        strip.before = std::max(strip.before, layers.slots[node].before - layers.offsets[node]);
        strip.after = std::max(strip.after, layers.slots[node].after + layers.offsets[node]);
      }
    ribbon.strips.push_back(strip);
  }
  if (ribbon.strips.size() > 1) ribbon.strip_gap = strip_gap;
  return ribbon;
}

}  // namespace decant
