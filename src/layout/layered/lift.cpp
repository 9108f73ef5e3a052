#include "layout/layered/lift.hpp"

namespace decant {
namespace {

constexpr std::size_t most_segments = 6000;  // as each piece is tried against all before it
constexpr double name_pad = 5.5;
constexpr double slant_pad = 1.5;
constexpr double slant_gap = 6;    // and more, between two slants
constexpr double least_line = 32;  // from one state straight to the next
constexpr double snap = 26;        // states of one layer stay level, unless one could rise by more than this

constexpr double least_saving = 0.07;  // of the length: less is not worth rows that are out of line

/// A box or a slant, by its upper and lower edges from left to right.
struct Piece {
  Stroke top, bottom;
  bool is_slant = false;
  double lift = 0;
};

double height_at(const Stroke& edge, double x) {
  return std::lerp(edge.from.y, edge.to.y,
                   std::clamp((x - edge.from.x) / (edge.to.x - edge.from.x), 0.0, 1.0));
}

/// How far `lower` could rise before it met `upper`, where that has risen to.
double room_under(const Piece& upper, const Piece& lower, double side_margin) {
  const double left = std::max(upper.top.from.x, lower.top.from.x);
  const double right = std::min(upper.top.to.x, lower.top.to.x);
  if (left >= right + side_margin) return HUGE_VAL;
  const auto gap = [&](double x) { return height_at(lower.top, x) - height_at(upper.bottom, x); };
  return upper.lift +
         std::max(0.0, std::min(gap(left), gap(right)) - (upper.is_slant && lower.is_slant ? slant_gap : 0));
}

class Lifter {
 public:
  Lifter(const Positioned& layers, const std::vector<SegmentPorts>& ports, const Stations& stations,
         const Spacing& spacing)
      : layers_(layers),
        layering_(layers.layering),
        ports_(ports),
        stations_(stations),
        spacing_(spacing),
        lifts_(no_lifts(layering_)),
        above_(layering_, Neighbours::above) {}

  Lifts run() {
    for (std::size_t layer = 0; layer < layering_.size(); ++layer) {
      lift_nodes(layer);
      lift_slants(layer);
    }
    double end = 0;
    for (const Piece& piece : placed_)
      end = std::max(end, std::max(piece.bottom.from.y, piece.bottom.to.y) - piece.lift);
    lifts_.saved =
        std::max(0.0, along(layering_.size() - 1) + stations_.layers.back().depth + spacing_.stub - end);
    return std::move(lifts_);
  }

 private:
  double along(std::size_t layer) const {
    return dot(stations_.layers[layer].centre, stations_.layers[layer].forward);
  }

  double room_above(const Piece& piece) const {
    double room = std::min(piece.top.from.y, piece.top.to.y) + spacing_.stub;
    for (const Piece& upper : placed_)
      room =
          std::min(room, room_under(upper, piece, upper.is_slant || piece.is_slant ? spacing_.lane / 2 : 0));
    return std::max(room, 0.0);
  }

  Piece box_of(std::uint32_t node) const {
    const Slot& slot = layers_.slots[node];
    const double left = layers_.offsets[node] - slot.before + 1;
    const double right = layers_.offsets[node] + slot.after - 1;
    const double middle = along(layering_.layer_of[node]);
    const double half = slot.depth + (layering_.is_state(node) ? spacing_.stub : name_pad);
    return {{{left, middle - half}, {right, middle - half}}, {{left, middle + half}, {right, middle + half}}};
  }

  /// The most that a state may rise before a line to it is too short for its head.
  double room_for_lines(std::uint32_t state) const {
    double room = HUGE_VAL;
    for (const Neighbours::Neighbour& neighbour : above_[state]) {
      std::uint32_t upper = neighbour.node;
      while (!layering_.is_state(upper)) upper = above_[upper].front().node;
      const double span = along(layering_.layer_of[state]) - along(layering_.layer_of[upper]) -
                          layers_.slots[state].depth - layers_.slots[upper].depth;
      room = std::min(room, lifts_.nodes[upper] + std::max(0.0, span - least_line));
    }
    return room;
  }

  void lift_nodes(std::size_t layer) {
    std::vector<std::uint32_t> solid;
    double least = HUGE_VAL;
    for (const std::uint32_t node : layering_[layer]) {
      if (layers_.slots[node].depth == 0) continue;
      solid.push_back(node);
      lifts_.nodes[node] = room_above(box_of(node));
      if (!layering_.is_state(node)) continue;
      lifts_.nodes[node] = std::min(lifts_.nodes[node], room_for_lines(node));
      least = std::min(least, lifts_.nodes[node]);
    }
    for (const std::uint32_t node : solid) {
      if (layering_.is_state(node) && lifts_.nodes[node] < least + snap) lifts_.nodes[node] = least;
      placed_.push_back(box_of(node));
      placed_.back().lift = lifts_.nodes[node];
    }
  }

  Piece slant_of(std::uint32_t segment, std::size_t layer) const {
    const Channel& channel = layers_.channels.after[layer];
    const double begin =
        along(layer) + stations_.layers[layer].depth + channel.entry + layers_.channels.delays[segment];
    Stroke stroke{{ports_[segment].upper.offset, begin},
                  {ports_[segment].lower.offset, begin + channel.rise}};
    if (stroke.to.x < stroke.from.x) std::swap(stroke.from, stroke.to);
    const Point pad{0, slant_pad};
    return {{stroke.from - pad, stroke.to - pad}, {stroke.from + pad, stroke.to + pad}, true};
  }

  // Slants that lie side by side were staggered to keep clear of one another, so they rise together.
  void lift_slants(std::size_t layer) {
    std::vector<std::pair<Piece, std::uint32_t>> slants;
    for (const std::uint32_t segment : layers_.channels.after[layer].segments)
      if (ports_[segment].slants()) slants.emplace_back(slant_of(segment, layer), segment);
    std::ranges::stable_sort(slants, {}, [](const auto& slant) { return slant.first.top.from.x; });
    for (auto first = slants.begin(), end = first; first != slants.end(); first = end) {
      double right = first->first.top.to.x;
      double room = HUGE_VAL;
      for (; end != slants.end() && end->first.top.from.x < right + spacing_.lane / 2; ++end) {
        right = std::max(right, end->first.top.to.x);
        room = std::min(room, room_above(end->first));
      }
      for (auto slant = first; slant != end; ++slant)
        lifts_.segments[slant->second] = slant->first.lift = room;
    }
    for (const auto& slant : slants) placed_.push_back(slant.first);
  }

  const Positioned& layers_;
  const Layering& layering_;
  const std::vector<SegmentPorts>& ports_;
  const Stations& stations_;
  const Spacing& spacing_;
  Lifts lifts_;
  Neighbours above_;
  std::vector<Piece> placed_;
};

}  // namespace

Lifts lift(const Positioned& layers, const std::vector<SegmentPorts>& ports, const Stations& stations,
           const Spacing& spacing) {
  if (stations.strips.size() > 1 || ports.size() > most_segments) return no_lifts(layers.layering);
  Lifts lifts = Lifter(layers, ports, stations, spacing).run();
  const double length = dot(stations.bounds.size(), stations.layers.front().forward);
  return lifts.saved > least_saving * length ? std::move(lifts) : no_lifts(layers.layering);
}

}  // namespace decant
