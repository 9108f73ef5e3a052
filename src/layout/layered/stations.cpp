#include "layout/layered/stations.hpp"

#include <array>

namespace decant {
namespace {

std::size_t first_of(const Ribbon& ribbon, std::size_t strip) {
  return strip == 0 ? 0 : ribbon.strips[strip - 1].end;
}

/// From the page's side to a strip's first layer, which stands under the last state of the strip before.
double lead_of(const Ribbon& ribbon, std::size_t strip) {
  if (strip == 0) return ribbon.end_room;
  const std::size_t first = first_of(ribbon, strip);
  const std::size_t above = first - 1 - ribbon.strips[strip - 1].overhang;
  double lead = ribbon.depths[above] - ribbon.depths[first];
  for (std::size_t layer = above + 1; layer < first; ++layer)
    lead += ribbon.gaps[layer - 1] + 2 * ribbon.depths[layer];
  return ribbon.end_room + std::max(lead, 0.0);
}

double length_of(const Ribbon& ribbon, std::size_t strip) {
  const std::size_t end = ribbon.strips[strip].end;
  double length = lead_of(ribbon, strip) + ribbon.end_room - ribbon.gaps[end - 1];
  for (std::size_t layer = first_of(ribbon, strip); layer < end; ++layer)
    length += 2 * ribbon.depths[layer] + ribbon.gaps[layer];
  return length;
}

}  // namespace

Stations station(const Ribbon& ribbon) {
  const auto on_page = [&](double along, double across) {
    return ribbon.down ? Point{across, along} : Point{along, across};
  };
  double length = 0;
  for (std::size_t i = 0; i < ribbon.strips.size(); ++i) length = std::max(length, length_of(ribbon, i));

  Stations stations;
  stations.layers.reserve(ribbon.depths.size());
  double edge = 0;
  for (std::size_t i = 0; i < ribbon.strips.size(); ++i) {
    const Strip& strip = ribbon.strips[i];
    const std::size_t first = first_of(ribbon, i);
    const std::size_t gaps = strip.end - strip.overhang - first - 1;
    const double stretch = i + 1 == ribbon.strips.size() || gaps == 0
                               ? 0
                               : (length - length_of(ribbon, i)) / static_cast<double>(gaps);
    const double way = i % 2 == 0 ? 1 : -1;
    edge += ribbon.strip_gap;
    const double middle = edge + (way > 0 ? strip.before : strip.after);
    double along = lead_of(ribbon, i);
    for (std::size_t layer = first; layer < strip.end; ++layer) {
      along += ribbon.depths[layer];
      stations.layers.push_back({on_page(way > 0 ? along : length - along, middle), on_page(way, 0),
                                 on_page(0, way), ribbon.depths[layer], i});
      along += ribbon.depths[layer] + ribbon.gaps[layer] + (layer < first + gaps ? stretch : 0);
    }
    stations.strips.push_back({on_page(0, edge), on_page(length, edge + strip.before + strip.after)});
    edge += strip.before + strip.after;
  }
  stations.bounds = {{}, on_page(length, edge)};
  return stations;
}

LayerGuides guides_of(const Sizes& sizes, const Layering& layering, const Stations& stations) {
  constexpr double least_rim = 6;
  LayerGuides guides{{}, stations.layers.front().forward.y > 0, stations.strips.size()};
  const auto rim = [&](std::size_t layer, std::size_t other) {
    const Station& own = stations.layers[layer];
    if (other >= layering.size() || stations.layers[other].strip != own.strip) return least_rim;
    const Station& next = stations.layers[other];
    return (length(next.centre - own.centre) - own.depth - next.depth) / 2;
  };
  for (std::size_t layer = 0; layer < layering.size(); ++layer) {
    const auto is_state = [&](std::uint32_t node) { return layering.is_state(node); };
    const auto first = std::ranges::find_if(layering[layer], is_state);
    if (first == layering[layer].end()) continue;
    const Station& own = stations.layers[layer];
    const Box ends = Box::bounding(std::array{own.at(-own.depth - rim(layer, layer - 1), 0),
                                              own.at(own.depth + rim(layer, layer + 1), 0)});
    const Box& strip = stations.strips[own.strip];
    const Box band = guides.down ? Box{{strip.low.x, ends.low.y}, {strip.high.x, ends.high.y}}
                                 : Box{{ends.low.x, strip.low.y}, {ends.high.x, strip.high.y}};
    guides.layers.push_back({own.centre, band, sizes.states[*first].rank,
                             static_cast<std::size_t>(std::ranges::count_if(layering[layer], is_state)),
                             layering.has_spine(layer)});
  }
  if (guides.layers.size() > 1) guides.pitch = length(guides.layers[1].centre - guides.layers[0].centre);
  return guides;
}

}  // namespace decant
