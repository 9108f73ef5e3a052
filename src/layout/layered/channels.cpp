#include "layout/layered/channels.hpp"

namespace decant {
namespace {

constexpr double least_rise = 4.5;
constexpr double least_rise_between_states = 20;  // with no layer of names to hold them apart
constexpr double most_rise = 40;
constexpr double least_crossing_angle = 0.17;
constexpr double usual_slope = 0.1;          // of the longest slant
constexpr double lane_stub = 4;              // the straight part beside a layer of names
constexpr double slant_share = 0.68;         // of a lane's width, between slants
constexpr std::size_t most_neighbours = 24;  // only slants that start this near in order are kept apart

/// A segment's offsets, mirrored if need be so that it runs towards greater ones.
struct Slant {
  double from, to;
  std::uint32_t segment;

  double run() const { return to - from; }
};

/// How much later `outer` must turn to pass under `inner`, which starts beyond it.
double delay_behind(const Slant& outer, const Slant& inner, double rise, double clearance) {
  const auto fall = [&](const Slant& slant, double offset) {
    return rise * (offset - slant.from) / slant.run();
  };
  const auto apart = [&](double offset) { return fall(outer, offset) - fall(inner, offset); };
  const double run = std::min(outer.run(), inner.run());
  return clearance * length({run, rise}) / run -
         std::min(apart(inner.from), apart(std::min(inner.to, outer.to)));
}

/// Two such slants would seem one line for a while, so the longer crosses the other's straight end instead.
bool cross_narrowly(const Slant& outer, const Slant& inner, double rise) {
  return std::atan2(rise, inner.run()) - std::atan2(rise, outer.run()) < least_crossing_angle;
}

void stagger(std::vector<Slant>& slants, double rise, const Spacing& spacing, std::vector<double>& delays) {
  std::ranges::stable_sort(slants, std::greater<>(), &Slant::from);
  for (std::size_t i = 0; i < slants.size(); ++i) {
    const Slant& outer = slants[i];
    for (std::size_t k = i - std::min(i, most_neighbours); k < i; ++k)
      if (const Slant& inner = slants[k];
          inner.from < outer.to && (inner.to > outer.to || cross_narrowly(outer, inner, rise)))
        delays[outer.segment] =
            std::max(delays[outer.segment],
                     delays[inner.segment] + delay_behind(outer, inner, rise, slant_share * spacing.lane));
  }
}

}  // namespace

Channels plan_channels(const Layering& layering, const std::vector<SegmentPorts>& ports,
                       const Spacing& spacing) {
  Channels channels{std::vector<Channel>(layering.size()), std::vector<double>(ports.size())};
  for (std::uint32_t i = 0; i < ports.size(); ++i)
    channels.after[layering.layer_of[layering.segments[i].upper]].segments.push_back(i);

  for (Channel& channel : channels.after) {
    std::vector<Slant> onward;
    std::vector<Slant> back;
    double longest = 0;
    bool joins_states = false;
    channel.entry = channel.exit = lane_stub;
    for (const std::uint32_t segment : channel.segments) {
      const double from = ports[segment].upper.offset;
      const double to = ports[segment].lower.offset;
      if (ports[segment].slants() && to > from) onward.push_back({from, to, segment});
      if (ports[segment].slants() && to < from) back.push_back({-from, -to, segment});
      longest = std::max(longest, std::abs(to - from));
      joins_states |= layering.is_state(layering.segments[segment].upper) &&
                      layering.is_state(layering.segments[segment].lower);
      if (layering.is_state(layering.segments[segment].upper)) channel.entry = spacing.stub;
      if (layering.is_state(layering.segments[segment].lower)) channel.exit = spacing.stub;
    }
    channel.rise =
        std::clamp(longest * usual_slope, joins_states ? least_rise_between_states : least_rise, most_rise);
    stagger(onward, channel.rise, spacing, channels.delays);
    stagger(back, channel.rise, spacing, channels.delays);
    for (const std::uint32_t segment : channel.segments)
      channel.stagger = std::max(channel.stagger, channels.delays[segment]);
  }
  return channels;
}

}  // namespace decant
