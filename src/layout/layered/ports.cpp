#include "layout/layered/ports.hpp"

#include <numbers>

#include "layout/layered/pack.hpp"

namespace decant {
namespace {

constexpr double straight_weight =
    20;  // a line that can run straight keeps its place against those that turn anyway
constexpr double spine_port_weight = 1e5;
constexpr double side_margin = 5;      // between the ports of a state's two ends, on its side
constexpr double most_crowding = 1.9;  // of lanes, on an outline
constexpr double loop_margin = 12;

double quarter_perimeter(const Outline& outline) {
  return outline.half.x + outline.half.y - outline.corner * (2 - std::numbers::pi / 2);
}

/// The point of an outline at a distance round it from the middle of its lower side.
Point round_outline(const Outline& outline, double distance) {
  const Point flat = outline.half - Point{outline.corner, outline.corner};
  const double bend = outline.corner * std::numbers::pi / 2;
  if (distance <= flat.x) return {distance, outline.half.y};
  if (distance >= flat.x + bend) return {outline.half.x, flat.y - (distance - flat.x - bend)};
  const double angle = (distance - flat.x) / outline.corner;
  return flat + Point{std::sin(angle), std::cos(angle)} * outline.corner;
}

/// The way from the outline to a line `offset` from the middle, in the outline's lower right quarter.
Polyline lead_to(const Outline& outline, double offset, double crowding, const Spacing& spacing) {
  if (offset <= straight_reach(outline) && crowding <= 1) return {outline.exit({offset, 0}, {0, 1})};
  const Point foot = round_outline(outline, offset / std::max(crowding, 1.0));
  const Point facing = outline.facing(foot);
  const double out = fan_reach(outline, offset, spacing);
  const double drop = (out - foot.x) * facing.y / std::max(facing.x, 0.01);
  return {foot, {out, std::min(foot.y + drop, outline.half.y + spacing.stub - 1)}};
}

void sort_and_measure(Fan& fan, const Outline& outline, const Layering& layering, const Spacing& spacing) {
  std::ranges::sort(fan.ends, {},
                    [&](const Fan::End& end) { return std::pair(layering.row_of[end.other], end.segment); });
  double length = 0;
  std::optional<double> spine;
  for (const Fan::End& end : fan.ends) {
    if (end.line->spine) spine = length + half_lane(*end.line, spacing);
    length += 2 * half_lane(*end.line, spacing);
  }
  const double middle = spine.value_or(length / 2);
  // The spine keeps the middle only while all the rest have room beside it.
  const double most = std::max(length / 2, most_crowding * quarter_perimeter(outline));
  fan.reach = std::min(std::max(middle, length - middle), most) - spacing.lane / 2;
}

/// `way` is 1 for the fan below a state, and -1 for the one above.
void share_out(const Fans& fans, const Outline& outline, double centre, double way,
               const std::vector<double>& offsets, const Spacing& spacing, std::vector<SegmentPorts>& ports) {
  const Fan& fan = way > 0 ? fans.below : fans.above;
  const double hold = straight_reach(outline);
  std::vector<Packed> row;
  for (const Fan::End& end : fan.ends) {
    const double wanted = offsets[end.other] - centre;
    const double half = half_lane(*end.line, spacing);
    const double weight = std::abs(wanted) > hold ? 1 : end.line->spine ? spine_port_weight : straight_weight;
    row.push_back({std::clamp(wanted, -hold, hold), weight, half, half});
  }
  const double bound = std::max(fan.reach, outline.half.x - 1) + spacing.lane / 2;
  const std::vector<double> places = pack(row, -bound, bound);
  const double crowding =
      fan.reach / std::max(quarter_perimeter(outline) - (fans.has_loop ? loop_margin : side_margin), 1.0);
  for (std::size_t i = 0; i < places.size(); ++i) {
    Port& port = way > 0 ? ports[fan.ends[i].segment].upper : ports[fan.ends[i].segment].lower;
    port.lead = lead_to(outline, std::abs(places[i]), crowding, spacing);
    for (Point& point : port.lead) point = {std::copysign(point.x, places[i]), point.y * way};
    port.offset = centre + port.lead.back().x;
  }
}

}  // namespace

std::vector<Fans> fans_of(const Sizes& sizes, const Layering& layering, const Spacing& spacing) {
  std::vector<Fans> fans(layering.states);
  for (std::size_t line = 0; line < sizes.lines.size(); ++line)
    for (std::uint32_t i = layering.first_segments[line]; i < layering.first_segments[line + 1]; ++i) {
      const auto& [upper, lower, weight] = layering.segments[i];
      if (layering.is_state(upper)) fans[upper].below.ends.push_back({i, lower, &sizes.lines[line]});
      if (layering.is_state(lower)) fans[lower].above.ends.push_back({i, upper, &sizes.lines[line]});
    }
  for (const LineSize& line : sizes.lines) fans[line.from].has_loop |= line.is_loop() && !line.listed;
  for (std::size_t state = 0; state < fans.size(); ++state)
    for (Fan* fan : {&fans[state].above, &fans[state].below})
      sort_and_measure(*fan, sizes.states[state].outline, layering, spacing);
  return fans;
}

std::vector<SegmentPorts> assign_ports(const Sizes& sizes, const Layering& layering,
                                       const std::vector<double>& offsets, const Spacing& spacing) {
  std::vector<SegmentPorts> ports;
  ports.reserve(layering.segments.size());
  for (const Segment& segment : layering.segments)
    ports.push_back({{offsets[segment.upper], {}}, {offsets[segment.lower], {}}});
  // A level line comes into its lane on one side, and goes back on the other.
  for (std::size_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    if (!line.joins_two() || !layering.is_level(line)) continue;
    const double aside = std::copysign(half_lane(line, spacing), offsets[line.from] - offsets[line.to]);
    ports[layering.first_segments[i]].lower.offset += aside;
    ports[layering.first_segments[i] + 1].lower.offset -= aside;
  }
  const std::vector<Fans> fans = fans_of(sizes, layering, spacing);
  for (std::uint32_t state = 0; state < layering.states; ++state) {
    share_out(fans[state], sizes.states[state].outline, offsets[state], 1, offsets, spacing, ports);
    share_out(fans[state], sizes.states[state].outline, offsets[state], -1, offsets, spacing, ports);
  }
  return ports;
}

}  // namespace decant
