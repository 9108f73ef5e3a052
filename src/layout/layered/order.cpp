#include "layout/layered/order.hpp"

#include <algorithm>

namespace decant {
namespace {

constexpr int full_sweeps = 9;
constexpr int one_sided_sweeps = 3;
constexpr std::size_t most_swept_fully = 2000;  // nodes, where there is no time to sift
constexpr std::size_t sifting_passes = 4;
constexpr std::size_t steps_to_sweep_a_node = 40;

class Untangler {
 public:
  Untangler(Layering& layers, const OrderEffort& effort)
      : layers_(layers),
        effort_(effort),
        before_(layers, Neighbours::above),
        after_(layers, Neighbours::below),
        keys_(layers.nodes()) {}

  void run(std::minstd_rand& random) {
    if (effort_.starts == 0)
      return sweep(layers_.nodes() < most_swept_fully ? full_sweeps : one_sided_sweeps);
    std::vector<std::uint32_t> best;
    layers_.crossings = UINT64_MAX;
    for (std::size_t start = 0; start < effort_.starts && layers_.crossings > 0; ++start) {
      for (std::size_t layer = 0; (start > 0 || effort_.shuffles_first) && layer < layers_.size(); ++layer)
        sort_layer(layer, [&](std::uint32_t) { return static_cast<double>(random()); });
      sweep(full_sweeps);
      for (std::size_t pass = 0; pass < sifting_passes && count_crossings() > 0; ++pass)
        for (std::size_t i = 0; i < layers_.size(); ++i) sift(pass % 2 == 0 ? layers_.size() - 1 - i : i);
      if (const std::uint64_t crossings = count_crossings(); crossings <= layers_.crossings) {
        layers_.crossings = crossings;
        best = layers_.order;
      }
    }
    layers_.order = best;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) layers_.number_rows(layer);
  }

 private:
  bool centres_spine(std::size_t layer) const { return effort_.centres_spine && layers_.has_spine(layer); }

  /// The rows that the spine may take, so that the nodes above and below it stay near in number.
  std::pair<std::size_t, std::size_t> spine_rows(std::size_t layer) const {
    const std::size_t others = layers_.count(layer) - 1;
    const std::size_t slack = std::min(std::max<std::size_t>(3, layers_.count(layer) / 5), others);
    return {(others - slack + 1) / 2, (others + slack) / 2};
  }

  void move(std::size_t layer, std::size_t from, std::size_t to) {
    std::uint32_t* nodes = layers_[layer].data();
    from < to ? std::rotate(nodes + from, nodes + from + 1, nodes + to + 1)
              : std::rotate(nodes + to, nodes + from, nodes + from + 1);
    layers_.number_rows(layer);
  }

  template <class Key>
  void sort_layer(std::size_t layer, Key key) {
    if (layers_.count(layer) == 1) return;
    for (const std::uint32_t node : layers_[layer]) keys_[node] = key(node);
    std::ranges::sort(layers_[layer], {},
                      [&](std::uint32_t node) { return std::pair(keys_[node], layers_.row_of[node]); });
    layers_.number_rows(layer);
    if (!centres_spine(layer)) return;
    const auto [first, last] = spine_rows(layer);
    const std::size_t row = layers_.row_of[layers_.spines[layer]];
    move(layer, row, std::clamp(row, first, last));
  }

  // Sorts by the mean place of neighbours: at first of those just sorted, and later of all.
  void sweep(int sweeps) {
    for (int round = 0; round < sweeps; ++round)
      for (std::size_t i = 0; i < layers_.size(); ++i) {
        const bool forward = round % 2 == 0;
        sort_layer(forward ? i : layers_.size() - 1 - i, [&](std::uint32_t node) {
          double sum = 0;
          int count = 0;
          for (const Neighbours* side : {&before_, &after_}) {
            if (round < one_sided_sweeps && (side == &before_) != forward) continue;
            for (const auto& line : (*side)[node]) {
              sum += layers_.share(line.node);
              ++count;
            }
          }
          return count > 0 ? sum / count : layers_.share(node);
        });
      }
  }

  /// How many more crossings there are with `upper` above `lower` than the other way round.
  int excess(std::uint32_t upper, std::uint32_t lower) const {
    int total = 0;
    for (const Neighbours* side : {&before_, &after_})
      for (const auto& a : (*side)[upper])
        for (const auto& b : (*side)[lower]) {
          const std::uint32_t row_a = layers_.row_of[a.node];
          const std::uint32_t row_b = layers_.row_of[b.node];
          total += a.weight * b.weight * (static_cast<int>(row_a > row_b) - static_cast<int>(row_a < row_b));
        }
    return total;
  }

  // Moves each node in turn to its cheapest row.
  void sift(std::size_t layer) {
    const std::size_t count = layers_.count(layer);
    const std::vector<std::uint32_t> nodes(layers_[layer].begin(), layers_[layer].end());
    excesses_.assign(count * count, 0);
    for (std::size_t a = 0; a < count; ++a) {
      keys_[nodes[a]] = static_cast<double>(a);
      for (std::size_t b = 0; b < a; ++b)
        excesses_[b * count + a] = -(excesses_[a * count + b] = excess(nodes[a], nodes[b]));
    }
    for (std::size_t a = 0; a < count; ++a) {
      const std::size_t from = layers_.row_of[nodes[a]];
      std::size_t best = from;
      int least = 0;
      for (const int way : {-1, 1}) {
        int cost = 0;
        for (std::size_t to = from + static_cast<std::size_t>(way); to < count;
             to += static_cast<std::size_t>(way)) {
          cost -= way * excesses_[a * count + static_cast<std::size_t>(keys_[layers_[layer][to]])];
          if (cost > least || !keeps_balance(layer, from, to)) continue;
          least = cost;
          best = to;
        }
      }
      if (best != from) move(layer, from, best);
    }
  }

  bool keeps_balance(std::size_t layer, std::size_t from, std::size_t to) const {
    if (!centres_spine(layer)) return true;
    const std::size_t row = layers_.row_of[layers_.spines[layer]];
    const std::size_t moved = from == row               ? to
                              : from < row && to >= row ? row - 1
                              : from > row && to <= row ? row + 1
                                                        : row;
    const auto [first, last] = spine_rows(layer);
    return moved >= first && moved <= last;
  }

  std::uint64_t count_crossings() const {
    std::uint64_t crossings = 0;
    std::vector<std::uint64_t> arrived;  // the weight of the lines so far that end below each row
    for (std::size_t layer = 0; layer + 1 < layers_.size(); ++layer) {
      arrived.assign(layers_.count(layer + 1), 0);
      for (const std::uint32_t node : layers_[layer]) {
        for (const auto& line : after_[node])
          crossings += static_cast<std::uint64_t>(line.weight) * arrived[layers_.row_of[line.node]];
        for (const auto& line : after_[node])
          for (std::size_t row = 0; row < layers_.row_of[line.node]; ++row)
            arrived[row] += static_cast<std::uint64_t>(line.weight);
      }
    }
    return crossings;
  }

  Layering& layers_;
  OrderEffort effort_;
  Neighbours before_;
  Neighbours after_;
  std::vector<double> keys_;
  std::vector<int> excesses_;
};

}  // namespace

std::size_t steps_to_order(const Layering& layering) {
  std::vector<std::size_t> segments(layering.size());
  for (const Segment& segment : layering.segments)
    for (const std::uint32_t node : {segment.upper, segment.lower}) ++segments[layering.layer_of[node]];
  std::size_t steps = 0;
  for (std::size_t layer = 0; layer < layering.size(); ++layer) {
    const std::size_t nodes = layering.count(layer);
    steps += segments[layer] * segments[layer] / 4 + 3 * nodes * nodes + steps_to_sweep_a_node * nodes;
  }
  return sifting_passes * steps;
}

void order(Layering& layering, const OrderEffort& effort, std::minstd_rand& random) {
  Untangler(layering, effort).run(random);
}

}  // namespace decant
