#include "layout/layered/order.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace decant {
namespace {

constexpr int spine_weight = 5;
/// Effort is bounded by steps and never by the clock, so that the same input gives the same bytes.
constexpr std::size_t step_budget = 5'000'000;

/// For each state, the lines to one neighbouring layer.
class Neighbours {
 public:
  struct Line {
    std::uint32_t state;
    int weight;
  };

  Neighbours(const Scene& scene, const Layers& layers, int direction) : firsts_(scene.states.size() + 2) {
    const auto for_each_line = [&](auto visit) {
      for (const Link& link : scene.links) {
        if (link.undoes != no_link || layers.layer_of[link.to] != layers.layer_of[link.from] + 1) continue;
        const int weight = link.step != 0 ? spine_weight : 1;
        direction > 0 ? visit(link.from, Line{link.to, weight}) : visit(link.to, Line{link.from, weight});
      }
    };
    for_each_line([&](std::uint32_t state, Line) { ++firsts_[state + 2]; });
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    lines_.resize(firsts_.back());
    for_each_line([&](std::uint32_t state, Line line) { lines_[firsts_[state + 1]++] = line; });
  }

  std::span<const Line> operator[](std::uint32_t state) const {
    return {lines_.data() + firsts_[state], lines_.data() + firsts_[state + 1]};
  }

 private:
  std::vector<std::uint32_t> firsts_;
  std::vector<Line> lines_;
};

class Untangler {
 public:
  Untangler(const Scene& scene, Layers& layers)
      : layers_(layers), before_(scene, layers, -1), after_(scene, layers, 1), keys_(scene.states.size()) {}

  void run() {
    constexpr std::size_t passes = 4;
    const std::size_t steps = steps_to_sift();
    const std::size_t starts =
        std::min<std::size_t>(step_budget / (passes * steps + 1), layers_.order.size() < 100 ? 6 : 18);
    if (starts == 0) return sweep(layers_.order.size() < 2000 ? 9 : 3);

    std::minstd_rand random(2);  // the same order on every run is the point
    std::vector<std::uint32_t> best;
    layers_.crossings = UINT64_MAX;
    for (std::size_t start = 0; start < starts && layers_.crossings > 0; ++start) {
      for (std::size_t layer = 0; start > 0 && layer < layers_.size(); ++layer)
        sort_layer(layer, [&](std::uint32_t) { return static_cast<double>(random()); });
      sweep(9);
      for (std::size_t pass = 0; pass < passes; ++pass)
        for (std::size_t i = 0; i < layers_.size(); ++i) sift(pass % 2 == 0 ? layers_.size() - 1 - i : i);
      if (const std::uint64_t crossings = count_crossings(); crossings <= layers_.crossings) {
        layers_.crossings = crossings;
        best = layers_.order;
      }
    }
    layers_.order = best;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) number_rows(layer);
  }

 private:
  std::size_t steps_to_sift() const {
    std::size_t steps = 0;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      std::size_t lines = 0;
      for (const std::uint32_t state : layers_[layer]) lines += before_[state].size() + after_[state].size();
      steps +=
          lines * lines / 4 + 3 * layers_.count(layer) * layers_.count(layer) + 40 * layers_.count(layer);
    }
    return steps;
  }

  /// The rows that the spine may take, so that the states above and below it stay near in number.
  std::pair<std::size_t, std::size_t> spine_rows(std::size_t layer) const {
    const std::size_t others = layers_.count(layer) - 1;
    const std::size_t slack = std::min(std::max<std::size_t>(3, layers_.count(layer) / 5), others);
    return {(others - slack + 1) / 2, (others + slack) / 2};
  }

  void number_rows(std::size_t layer) {
    std::uint32_t row = 0;
    for (const std::uint32_t state : layers_[layer]) layers_.row_of[state] = row++;
  }

  void move(std::size_t layer, std::size_t from, std::size_t to) {
    std::uint32_t* states = layers_[layer].data();
    from < to ? std::rotate(states + from, states + from + 1, states + to + 1)
              : std::rotate(states + to, states + from, states + from + 1);
    number_rows(layer);
  }

  double height(std::uint32_t state) const {
    return (layers_.row_of[state] + 0.5) / static_cast<double>(layers_.count(layers_.layer_of[state]));
  }

  template <class Key>
  void sort_layer(std::size_t layer, Key key) {
    if (layers_.count(layer) == 1) return;
    for (const std::uint32_t state : layers_[layer]) keys_[state] = key(state);
    std::ranges::sort(layers_[layer], {},
                      [&](std::uint32_t state) { return std::pair(keys_[state], layers_.row_of[state]); });
    number_rows(layer);
    if (!layers_.has_spine(layer)) return;
    const auto [first, last] = spine_rows(layer);
    const std::size_t row = layers_.row_of[layers_.spines[layer]];
    move(layer, row, std::clamp(row, first, last));
  }

  // Sorts by the mean height of neighbours: at first of those just sorted, and later of all.
  void sweep(int sweeps) {
    for (int round = 0; round < sweeps; ++round)
      for (std::size_t i = 0; i < layers_.size(); ++i) {
        const bool forward = round % 2 == 0;
        sort_layer(forward ? i : layers_.size() - 1 - i, [&](std::uint32_t state) {
          double sum = 0;
          int count = 0;
          for (const Neighbours* side : {&before_, &after_}) {
            if (round < 3 && (side == &before_) != forward) continue;
            for (const auto& line : (*side)[state]) {
              sum += height(line.state);
              ++count;
            }
          }
          return count > 0 ? sum / count : height(state);
        });
      }
  }

  /// How many more crossings there are with `upper` above `lower` than the other way round.
  int excess(std::uint32_t upper, std::uint32_t lower) const {
    int total = 0;
    for (const Neighbours* side : {&before_, &after_})
      for (const auto& a : (*side)[upper])
        for (const auto& b : (*side)[lower]) {
          const std::uint32_t row_a = layers_.row_of[a.state];
          const std::uint32_t row_b = layers_.row_of[b.state];
          total += a.weight * b.weight * (static_cast<int>(row_a > row_b) - static_cast<int>(row_a < row_b));
        }
    return total;
  }

  // Moves each state in turn to its cheapest row.
  void sift(std::size_t layer) {
    const std::size_t count = layers_.count(layer);
    const std::vector<std::uint32_t> states(layers_[layer].begin(), layers_[layer].end());
    excesses_.assign(count * count, 0);
    for (std::size_t a = 0; a < count; ++a) {
      keys_[states[a]] = static_cast<double>(a);
      for (std::size_t b = 0; b < a; ++b)
        excesses_[b * count + a] = -(excesses_[a * count + b] = excess(states[a], states[b]));
    }
    for (std::size_t a = 0; a < count; ++a) {
      const std::size_t from = layers_.row_of[states[a]];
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
    if (!layers_.has_spine(layer)) return true;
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
      for (const std::uint32_t state : layers_[layer]) {
        for (const auto& line : after_[state])
          crossings += static_cast<std::uint64_t>(line.weight) * arrived[layers_.row_of[line.state]];
        for (const auto& line : after_[state])
          for (std::size_t row = 0; row < layers_.row_of[line.state]; ++row)
            arrived[row] += static_cast<std::uint64_t>(line.weight);
      }
    }
    return crossings;
  }

  Layers& layers_;
  Neighbours before_;
  Neighbours after_;
  std::vector<double> keys_;
  std::vector<int> excesses_;
};

}  // namespace

Layers::Layers(const Scene& scene)
    : order(scene.states.size()), layer_of(scene.states.size()), row_of(scene.states.size()) {
  std::iota(order.begin(), order.end(), 0);
  const auto rank = [&](std::uint32_t state) { return scene.states[state].rank; };
  if (!std::ranges::is_sorted(order, {}, rank)) std::ranges::stable_sort(order, {}, rank);
  for (std::uint32_t i = 0; i < order.size(); ++i) {
    const std::uint32_t state = order[i];
    if (i == 0 || rank(state) != rank(order[i - 1])) {
      firsts.push_back(i);
      spines.push_back(no_state);
    }
    layer_of[state] = static_cast<std::uint32_t>(spines.size() - 1);
    row_of[state] = i - firsts.back();
    if (scene.states[state].roles.solution && spines.back() == no_state) spines.back() = state;
  }
  firsts.push_back(static_cast<std::uint32_t>(order.size()));
  Untangler(scene, *this).run();
}

}  // namespace decant
