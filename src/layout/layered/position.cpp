#include "layout/layered/position.hpp"

#include "layout/layered/pack.hpp"
#include "layout/layered/simplex.hpp"

namespace decant {
namespace {

constexpr int rough_sweeps = 12;
constexpr std::size_t most_settled_exactly = 6000;  // nodes

// What a pixel costs.
constexpr std::int64_t short_off_centre_cost = 5;    // of a line to the next states
constexpr std::int64_t segment_off_centre_cost = 1;  // between a segment's ends
constexpr std::int64_t slant_cost = 3;               // and more, once it cannot leave its state straight
constexpr std::int64_t bend_cost = 14;               // in place of both, between two lanes
constexpr std::int64_t out_of_line_cost = 2;         // between the states at the ends of a short line
constexpr std::int64_t spine_cost = 140;
constexpr std::int64_t far_cost = 3;  // and more again, past `far` pixels
constexpr std::int64_t far = 90;
constexpr std::int64_t breadth_cost = 5;
constexpr std::int64_t excess_breadth_cost = 1'000'000;

double length_of(const Layering& layering, const std::vector<Slot>& slots, std::size_t layer) {
  double length = 0;
  for (const std::uint32_t node : layering[layer]) length += slots[node].before + slots[node].after;
  return length;
}

std::int64_t whole(double pixels) { return static_cast<std::int64_t>(std::ceil(pixels)); }

void wish_near(std::vector<Wish>& wishes, std::uint32_t a, std::uint32_t b, std::int64_t within,
               std::int64_t cost) {
  wishes.insert(wishes.end(), {{a, b, -within, cost}, {b, a, -within, cost}});
}

/// The two values after the nodes' are the figure's sides.
std::vector<Wish> wishes_of(const Sizes& sizes, const Layering& layering, const std::vector<Slot>& slots,
                            double breadth) {
  const auto left = static_cast<std::uint32_t>(layering.nodes());
  const std::uint32_t right = left + 1;
  std::vector<Wish> wishes;
  for (std::size_t layer = 0; layer < layering.size(); ++layer) {
    std::uint32_t previous = left;
    double after = 0;
    for (const std::uint32_t node : layering[layer]) {
      wishes.push_back({previous, node, std::llround(after + slots[node].before)});
      previous = node;
      after = slots[node].after;
    }
    wishes.push_back({previous, right, whole(after)});
  }
  for (std::size_t line = 0; line < sizes.lines.size(); ++line) {
    const bool is_short = layering.chain(line).size() <= 2;
    if (layering.chain(line).size() == 2 && !layering.is_level(sizes.lines[line]))
      wish_near(wishes, sizes.lines[line].from, sizes.lines[line].to, 0, out_of_line_cost);
    const bool is_spine = sizes.lines[line].spine && !layering.is_level(sizes.lines[line]);
    for (const auto& [upper, lower, weight] : layering.chain(line)) {
      const bool ends = layering.is_state(upper) || layering.is_state(lower);
      wish_near(wishes, upper, lower, 0,
                is_spine   ? spine_cost
                : !ends    ? bend_cost
                : is_short ? short_off_centre_cost
                           : segment_off_centre_cost);
      if (!ends) continue;
      const auto hold = static_cast<std::int64_t>(slots[upper].hold + slots[lower].hold);
      wish_near(wishes, upper, lower, hold, slant_cost);
      wish_near(wishes, upper, lower, hold + far, far_cost);
    }
  }
  wishes.push_back({right, left, 0, breadth_cost});
  if (breadth < HUGE_VAL)
    wishes.push_back({right, left, -static_cast<std::int64_t>(breadth), excess_breadth_cost});
  return wishes;
}

/// The least cost is often a tie, as for a state anywhere between its two successors. This takes the middle.
class Balancer {
 public:
  Balancer(const Layering& layering, const std::vector<Slot>& slots, std::vector<double>& offsets)
      : layering_(layering),
        slots_(slots),
        offsets_(offsets),
        above_(layering, Neighbours::above),
        below_(layering, Neighbours::below) {
    for (std::uint32_t node = 0; node < layering.nodes(); ++node) {
      low_ = std::min(low_, offsets[node] - slots[node].before);
      high_ = std::max(high_, offsets[node] + slots[node].after);
    }
  }

  void run() {
    constexpr int rounds = 3;
    const std::vector<std::vector<std::uint32_t>> columns = find_columns();
    for (int round = 0; round < rounds; ++round)
      for (const std::vector<std::uint32_t>& column : columns) centre(column);
  }

 private:
  /// Nodes that stand in line and move together: those of the spine, and those with nothing else between
  /// them.
  std::vector<std::vector<std::uint32_t>> find_columns() const {
    std::vector<std::vector<std::uint32_t>> columns;
    std::vector<std::size_t> column_of(layering_.nodes());
    for (const std::uint32_t node : layering_.order) {
      const auto holder = std::ranges::find_if(above_[node], [&](const Neighbours::Neighbour& upper) {
        const bool is_only = above_[node].size() == 1 && below_[upper.node].size() == 1;
        return offsets_[upper.node] == offsets_[node] && (is_only || upper.weight > 1);
      });
      column_of[node] = holder == above_[node].end() ? columns.size() : column_of[holder->node];
      if (column_of[node] == columns.size()) columns.emplace_back();
      columns[column_of[node]].push_back(node);
    }
    return columns;
  }

  // A line that must swing out round something looks best if its state does too.
  double between(std::uint32_t a, std::uint32_t b, bool are_all) const {
    if (are_all && layering_.is_state(a) != layering_.is_state(b))
      return offsets_[layering_.is_state(a) ? b : a];
    return (offsets_[a] + offsets_[b]) / 2;
  }

  void centre(const std::vector<std::uint32_t>& column) {
    std::vector<std::uint32_t> pulls;
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    for (const std::uint32_t node : column) {
      for (const Neighbours* side : {&above_, &below_})
        for (const Neighbours::Neighbour& other : (*side)[node])
          if (std::ranges::find(column, other.node) == column.end()) pulls.push_back(other.node);
      const auto row = layering_[layering_.layer_of[node]];
      const std::size_t place = layering_.row_of[node];
      low = std::max(low, slots_[node].before +
                              (place == 0 ? low_ : offsets_[row[place - 1]] + slots_[row[place - 1]].after));
      high = std::min(
          high, (place + 1 == row.size() ? high_ : offsets_[row[place + 1]] - slots_[row[place + 1]].before) -
                    slots_[node].after);
    }
    // A lane between two states stays in line with one of them, which saves a bend.
    const bool has_state =
        std::ranges::any_of(column, [&](std::uint32_t node) { return layering_.is_state(node); });
    if (!has_state || pulls.size() % 2 == 1 || low >= high) return;
    std::ranges::stable_sort(pulls, {}, [&](std::uint32_t node) { return offsets_[node]; });
    const double middle =
        pulls.empty() ? (low_ + high_) / 2
                      : between(pulls[pulls.size() / 2 - 1], pulls[pulls.size() / 2], pulls.size() == 2);
    for (const std::uint32_t node : column) offsets_[node] = std::clamp(middle, low, high);
  }

  const Layering& layering_;
  const std::vector<Slot>& slots_;
  std::vector<double>& offsets_;
  Neighbours above_;
  Neighbours below_;
  double low_ = HUGE_VAL;
  double high_ = -HUGE_VAL;
};

}  // namespace

double least_breadth(const Layering& layering, const std::vector<Slot>& slots) {
  double breadth = 0;
  for (std::size_t layer = 0; layer < layering.size(); ++layer)
    breadth = std::max(breadth, length_of(layering, slots, layer));
  return breadth;
}

std::vector<double> rough_offsets(const Layering& layering, const std::vector<Slot>& slots) {
  const Neighbours above(layering, Neighbours::above);
  const Neighbours below(layering, Neighbours::below);
  const double half = least_breadth(layering, slots) / 2;
  std::vector<double> offsets(layering.nodes());
  std::vector<Packed> row;
  for (int sweep = 0; sweep < rough_sweeps; ++sweep)
    for (std::size_t i = 0; i < layering.size(); ++i) {
      const auto nodes = layering[sweep % 2 == 0 ? i : layering.size() - 1 - i];
      row.clear();
      for (const std::uint32_t node : nodes) {
        double sum = 0;
        double weight = 1e-3;  // draws a node with no neighbour to the middle
        for (const Neighbours* side : {&above, &below})
          for (const Neighbours::Neighbour& other : (*side)[node]) {
            sum += other.weight * other.weight * offsets[other.node];
            weight += other.weight * other.weight;
          }
        row.push_back({sum / weight, weight, slots[node].before, slots[node].after});
      }
      const std::vector<double> places = pack(row, -half, half);
      for (std::size_t place = 0; place < nodes.size(); ++place) offsets[nodes[place]] = places[place];
    }
  return offsets;
}

std::vector<double> position(const Sizes& sizes, const Layering& layering, const std::vector<Slot>& slots,
                             double breadth) {
  std::vector<double> offsets = rough_offsets(layering, slots);
  if (layering.nodes() > most_settled_exactly) return offsets;
  std::vector<std::int64_t> values(layering.nodes() + 2);
  std::ranges::transform(offsets, values.begin(), whole);
  values = settle(std::move(values), wishes_of(sizes, layering, slots, breadth));
  for (std::size_t node = 0; node < offsets.size(); ++node)
    offsets[node] = static_cast<double>(values[node] - values[offsets.size()]);
  Balancer(layering, slots, offsets).run();
  return offsets;
}

}  // namespace decant
