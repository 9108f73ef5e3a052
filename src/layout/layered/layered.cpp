#include "layout/layered/layered.hpp"

#include "layout/layered/curve.hpp"
#include "layout/layered/order.hpp"
#include "layout/layered/position.hpp"
#include "layout/layered/rank.hpp"
#include "layout/layered/straighten.hpp"
#include "layout/layered/thread.hpp"
#include "layout/layered/wind.hpp"

namespace decant {
namespace {

constexpr std::size_t step_budget = 5'000'000;
constexpr std::size_t few_nodes = 100;
constexpr std::size_t starts_for_few = 6;
constexpr std::size_t starts_for_many = 18;
constexpr std::size_t most_lines_smoothed = 2000;
constexpr double width_weight = 3;  // a page's width is scarcer than its height

/// A layering with room for names, if it needs any.
struct Slotted {
  Sizes sizes;  // with x across the layers
  Layering layering;
  std::vector<NameLane> names;
  int side;  // on which names and loops stand by choice: the right, or above
};

Slotted slotted(const Sizes& sizes, const Layering& layering, const Spacing& spacing, bool down) {
  const bool needs_room =
      !layering.has_name_layers && std::ranges::any_of(sizes.lines, [&](const LineSize& line) {
        return line.joins_two() && line.is_marked();
      });
  Slotted result{across_layers(sizes, down),
                 needs_room ? with_name_layers(sizes, layering) : layering,
                 {},
                 down ? 1 : -1};
  result.names = choose_name_lanes(result.sizes, result.layering, spacing, down ? 1 : width_weight);
  return result;
}

}  // namespace

Layering layer_by_rank(const Sizes& sizes, Lanes lanes) {
  Layering layering = split(sizes, given_ranks(sizes), lanes);
  // A line within a layer turns in the next layer of names, where it must be ordered with the rest.
  const auto is_level = [&](const LineSize& line) { return line.joins_two() && layering.is_level(line); };
  if (lanes == Lanes::all && std::ranges::any_of(sizes.lines, is_level))
    layering = with_name_layers(sizes, layering);
  const std::size_t starts =
      std::min(step_budget / steps_to_order(layering),
               layering.nodes() < few_nodes && lanes == Lanes::none ? starts_for_few : starts_for_many);
  std::minstd_rand random(2);  // the same order on every run is the point
  order(layering, {.starts = starts, .centres_spine = lanes == Lanes::none || !layering.has_name_layers},
        random);
  return layering;
}

Point least_size(const Sizes& sizes, const Layering& layering, const Spacing& spacing, bool down) {
  const Slotted own = slotted(sizes, layering, spacing, down);
  const std::vector<Slot> slots = make_slots(own.sizes, own.layering, spacing, own.names, own.side);
  Point size{least_breadth(own.layering, slots), -2 * spacing.stub};
  for (const double depth : depths_of(own.layering, slots)) size.y += 2 * (depth + spacing.stub);
  return down ? size : transposed(size);
}

Draft draft(const Sizes& page_sizes, const Layering& plain, const Spacing& spacing, const DraftAims& aims) {
  const bool down = aims.flow == Flow::down;
  auto [sizes, layering, names, side] = slotted(page_sizes, plain, spacing, down);
  choose_name_sides(sizes, layering,
                    rough_offsets(layering, make_slots(sizes, layering, spacing, names, side)), side, names);
  const std::vector<Slot> slots = make_slots(sizes, layering, spacing, names, side);
  const std::vector<double> offsets = position(sizes, layering, slots, down ? aims.room.x : aims.room.y);
  const std::vector<SegmentPorts> ports = assign_ports(sizes, layering, offsets, spacing);
  const Channels channels = plan_channels(layering, ports, spacing);
  const double length = aims.flow == Flow::winding ? aims.room.x : HUGE_VAL;
  const Positioned positioned{layering, slots, offsets, channels};
  const Stations stations = station(wind(positioned, spacing, down, length));
  const Lifts lifts = aims.keeps_layers ? no_lifts(layering) : lift(positioned, ports, stations, spacing);
  Draft result =
      route({sizes, layering, slots, offsets, names, ports, channels, stations, lifts, side}, spacing);
  result.geometry.layers = guides_of(sizes, layering, stations);
  return result;
}

Geometry finish(const Sizes& sizes, const Spacing& spacing, Draft draft) {
  Roundness roundness = least_roundness(draft);
  if (sizes.lines.size() <= most_lines_smoothed) {
    Workbench bench(sizes, spacing, draft);
    straighten(bench);
    roundness = widest_roundness(bench);
  }
  curve(sizes, spacing, roundness, draft);
  draft.geometry.bounds = visible_bounds(sizes, draft.geometry);
  return std::move(draft.geometry);
}

Geometry finish(const Sizes& sizes, const Layering& layering, const Spread& spread) {
  const Stations stations = station(spread.ribbon);
  const std::vector<double> offsets = offsets_of(sizes, layering, spread);
  Geometry geometry;
  geometry.centres.reserve(sizes.states.size());
  for (std::size_t state = 0; state < sizes.states.size(); ++state)
    geometry.centres.push_back(stations.layers[layering.layer_of[state]].at(0, offsets[state]));
  geometry.spacing = std::max(spread.spacing, 0.01);
  geometry.bounds = {stations.bounds.low - Point{spread.turn_room, 0},
                     stations.bounds.high + Point{spread.turn_room, 0}};
  geometry.routes = thread(sizes, layering, spread, stations, offsets);
  geometry.layers = guides_of(sizes, layering, stations);
  return geometry;
}

}  // namespace decant
