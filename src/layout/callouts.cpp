#include "layout/callouts.hpp"

namespace decant {
namespace {

constexpr double usual_cell = 3;
constexpr double most_callout_cells = 250'000;
constexpr int directions = 24;
constexpr Point next_direction{0.9659258262890683, 0.25881904510252074};

constexpr double least_small_gap = 6;  // from the state to the box
constexpr double most_small_gap = 48;
constexpr double least_large_gap = 20;
constexpr double gap_growth = 1.12;
constexpr double small_margin = 1.5;  // from the box to anything else
constexpr double large_margin = 7;
constexpr double mass_margin = 7;  // round a box, which must be mostly inked for it to lie on a mass
constexpr double least_mass_share = 0.8;
constexpr double covering_cost = 22;  // in pixels of leader
constexpr double leader_ink_cost = 1.5;

/// Which cells of an area are marked, summed so that any box is counted in constant time.
class Coverage {
 public:
  explicit Coverage(const Box& area)
      : origin_(area.low),
        cell_(std::max(usual_cell, std::sqrt(area.size().x * area.size().y / most_callout_cells))),
        columns_(static_cast<std::size_t>(area.size().x / cell_) + 2),
        rows_(static_cast<std::size_t>(area.size().y / cell_) + 2),
        sums_(columns_ * rows_) {}

  void mark(Point point) { sums_[(row(point.y) + 1) * columns_ + column(point.x) + 1] = 1; }
  void mark(Point from, Point to) {
    const int steps = 1 + static_cast<int>(length(to - from) / cell_);
    for (int step = 0; step < steps; ++step) mark(mix(from, to, static_cast<double>(step) / steps));
  }
  /// Ends the marking.
  void sum() {
    for (std::size_t at = columns_ + 1; at < sums_.size(); ++at)
      if (at % columns_ != 0) sums_[at] += sums_[at - 1] + sums_[at - columns_] - sums_[at - columns_ - 1];
  }
  double share(const Box& box) const {
    const std::size_t left = column(box.low.x);
    const std::size_t right = column(box.high.x) + 1;
    const std::size_t top = row(box.low.y);
    const std::size_t bottom = row(box.high.y) + 1;
    return (sums_[bottom * columns_ + right] - sums_[bottom * columns_ + left] -
            sums_[top * columns_ + right] + sums_[top * columns_ + left]) /
           static_cast<double>((right - left) * (bottom - top));
  }

 private:
  std::size_t index(double offset, std::size_t count) const {
    return static_cast<std::size_t>(std::clamp(offset / cell_, 0.0, static_cast<double>(count - 2)));
  }
  std::size_t column(double x) const { return index(x - origin_.x, columns_); }
  std::size_t row(double y) const { return index(y - origin_.y, rows_); }

  Point origin_;
  double cell_;
  std::size_t columns_, rows_;
  std::vector<int> sums_;
};

class Placer {
 public:
  Placer(const Sizes& sizes, const Geometry& geometry, Point room)
      : centres_(geometry.centres), bounds_(geometry.bounds), room_(room), ink_(reach()), heavy_(reach()) {
    for (std::size_t state = 0; state < centres_.size(); ++state) {
      ink_.mark(centres_[state]);
      if (const StateSize& size = sizes.states[state]; !size.is_dot())
        taken_.push_back(Box::around(centres_[state], size.outline.half));
    }
    for (const LineSize& line : sizes.lines) {
      ink_.mark(centres_[line.from], centres_[line.to]);
      if (line.heavy) heavy_.mark(centres_[line.from], centres_[line.to]);
    }
    ink_.sum();
    heavy_.sum();
  }

  std::optional<Box> place(const CalloutSize& size) {
    const Point anchor = centres_[size.state];
    std::optional<Box> best;
    double least = size.is_small ? most_small_gap : HUGE_VAL;
    double gap = size.is_small ? least_small_gap : least_large_gap;
    while (gap < std::min(least, length(room_))) {
      Point way{0, -1};
      for (int turn = 0; turn < directions; ++turn, way = rotated(way, next_direction)) {
        const Point centre = anchor + way * gap + Outline{size.half, 0}.exit({}, way);
        const Box box = Box::around(centre, size.half);
        const double cost = gap + cost_of(box, size.is_small, anchor);
        if (cost < least) least = cost, best = box;
      }
      gap *= gap_growth;
    }
    if (!best) return {};
    bounds_.include(*best);
    taken_.push_back(*best);
    leaders_.push_back({anchor, best->nearest(anchor)});
    return best;
  }

 private:
  /// Where a box may lie, for the whole to fit the room.
  Box reach() const { return {bounds_.high - room_, bounds_.low + room_}; }

  double cost_of(const Box& box, bool is_small, Point anchor) const {
    const Box clear = box.grown(is_small ? small_margin : large_margin);
    const bool covers = ink_.share(clear) > 0;
    if (!reach().contains(box) || heavy_.share(clear.grown(small_margin)) > 0 ||
        (covers && (!is_small || ink_.share(box.grown(mass_margin)) < least_mass_share)))
      return HUGE_VAL;
    const Stroke leader{anchor, box.nearest(anchor)};
    const auto is_in_way = [&](const Box& other) {
      return other.overlaps(clear) || (!other.contains({anchor, anchor}) && distance(leader, other) <= 0);
    };
    if (std::ranges::any_of(taken_, is_in_way) || std::ranges::any_of(leaders_, [&](const Stroke& other) {
          return distance(other, clear) <= 0 || crosses(other, leader);
        }))
      return HUGE_VAL;
    if (is_small) return covers ? covering_cost : 0;
    double inked = 0;
    const double span = length(leader.to - anchor);
    for (int step = 0; step * usual_cell < span; ++step)
      inked += usual_cell * ink_.share(Box::around(mix(anchor, leader.to, step * usual_cell / span), {}));
    return inked * leader_ink_cost;
  }

  const std::vector<Point>& centres_;
  Box bounds_;
  Point room_;
  Coverage ink_, heavy_;
  std::vector<Box> taken_;
  std::vector<Stroke> leaders_;
};

}  // namespace

std::vector<std::optional<Box>> place_callouts(const Sizes& sizes, const Geometry& geometry,
                                               const std::vector<CalloutSize>& wanted, Point room) {
  std::vector<std::optional<Box>> boxes;
  if (wanted.empty()) return boxes;
  Placer placer(sizes, geometry, room);
  boxes.reserve(wanted.size());
  for (const CalloutSize& size : wanted) boxes.push_back(placer.place(size));
  return boxes;
}

}  // namespace decant
