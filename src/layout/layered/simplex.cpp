#include "layout/layered/simplex.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace decant {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// Each wish is an arc whose capacity is its weight. The wishes in the spanning tree are met exactly.
class Simplex {
 public:
  Simplex(std::vector<std::int64_t> guess, std::span<const Wish> wishes)
      : values_(std::move(guess)),
        arcs_(wishes.begin(), wishes.end()),
        priced_(wishes.size()),
        block_(std::max<std::size_t>(8, static_cast<std::size_t>(std::sqrt(static_cast<double>(priced_))))),
        nodes_(values_.size() + 1) {
    // At first every value hangs from a root, by an arc that can never carry flow as none leaves the root.
    const auto root = static_cast<std::uint32_t>(values_.size());
    for (std::uint32_t node = 0; node < root; ++node) {
      hang(node, root, static_cast<std::uint32_t>(arcs_.size()));
      nodes_[node].depth = 1;
      arcs_.push_back({node, root, 0});
    }
    flows_.assign(arcs_.size(), 0);
  }

  std::vector<std::int64_t> solve() {
    for (std::uint32_t arc = most_wanting(); arc != none; arc = most_wanting()) pivot(arc);
    return std::move(values_);
  }

 private:
  struct Node {
    std::uint32_t parent = none;
    std::uint32_t arc = none;  // to the parent
    std::uint32_t first_child = none;
    std::uint32_t previous = none;
    std::uint32_t next = none;
    std::uint32_t depth = 0;
  };

  std::int64_t shortfall(std::uint32_t arc) const {
    return values_[arcs_[arc].lesser] + arcs_[arc].gap - values_[arcs_[arc].greater];
  }

  // The worst offender in the next block that has any.
  std::uint32_t most_wanting() {
    std::uint32_t best = none;
    std::int64_t most = 0;
    for (std::size_t seen = 0, left = block_; seen < priced_; ++seen) {
      const std::int64_t want = flows_[cursor_] == 0 ? shortfall(cursor_) : -shortfall(cursor_);
      if (want > most) {
        most = want;
        best = cursor_;
      }
      if (++cursor_ == priced_) cursor_ = 0;
      if (--left > 0) continue;
      if (best != none) break;
      left = block_;
    }
    return best;
  }

  void hang(std::uint32_t node, std::uint32_t parent, std::uint32_t arc) {
    Node& own = nodes_[node];
    own.parent = parent;
    own.arc = arc;
    own.previous = none;
    own.next = std::exchange(nodes_[parent].first_child, node);
    if (own.next != none) nodes_[own.next].previous = node;
  }

  void unhang(std::uint32_t node) {
    const Node& own = nodes_[node];
    (own.previous == none ? nodes_[own.parent].first_child : nodes_[own.previous].next) = own.next;
    if (own.next != none) nodes_[own.next].previous = own.previous;
  }

  std::uint32_t common_ancestor(std::uint32_t a, std::uint32_t b) const {
    while (a != b) {
      std::uint32_t& deeper = nodes_[a].depth > nodes_[b].depth ? a : b;
      deeper = nodes_[deeper].parent;
    }
    return a;
  }

  bool points_up(std::uint32_t node) const { return arcs_[nodes_[node].arc].lesser == node; }

  // Sends flow round the cycle that the arc closes. Dropping the last arc that fills up rules out cycling.
  void pivot(std::uint32_t arc) {
    const bool rises = flows_[arc] == 0;
    const std::uint32_t source = rises ? arcs_[arc].lesser : arcs_[arc].greater;
    const std::uint32_t target = rises ? arcs_[arc].greater : arcs_[arc].lesser;
    const std::uint32_t top = common_ancestor(source, target);

    std::int64_t amount = arcs_[arc].weight;
    std::uint32_t cut = none;
    bool cut_above_target = false;
    for (const bool upward : {false, true})
      for (std::uint32_t node = upward ? target : source; node != top; node = nodes_[node].parent) {
        const std::uint32_t own = nodes_[node].arc;
        const std::int64_t room = points_up(node) == upward ? arcs_[own].weight - flows_[own] : flows_[own];
        if (room > amount || (room == amount && !upward)) continue;
        amount = room;
        cut = node;
        cut_above_target = upward;
      }
    flows_[arc] += rises ? amount : -amount;
    for (const bool upward : {false, true})
      for (std::uint32_t node = upward ? target : source; node != top && amount > 0;
           node = nodes_[node].parent)
        flows_[nodes_[node].arc] += points_up(node) == upward ? amount : -amount;
    if (cut != none) cut_above_target ? graft(target, source, arc, cut) : graft(source, target, arc, cut);
  }

  // Cuts the tree above `cut`, and hangs that branch by its `node` from `parent`.
  void graft(std::uint32_t node, std::uint32_t parent, std::uint32_t arc, std::uint32_t cut) {
    const std::uint32_t branch = node;
    const std::int64_t shift = arcs_[arc].greater == node ? shortfall(arc) : -shortfall(arc);
    while (parent != cut) {
      const Node before = nodes_[node];
      unhang(node);
      hang(node, parent, arc);
      parent = std::exchange(node, before.parent);
      arc = before.arc;
    }
    for (node = branch;;) {
      values_[node] += shift;
      nodes_[node].depth = nodes_[nodes_[node].parent].depth + 1;
      if (nodes_[node].first_child != none) {
        node = nodes_[node].first_child;
        continue;
      }
      while (node != branch && nodes_[node].next == none) node = nodes_[node].parent;
      if (node == branch) return;
      node = nodes_[node].next;
    }
  }

  std::vector<std::int64_t> values_;
  std::vector<Wish> arcs_;
  std::size_t priced_;  // the arcs that are wishes
  std::size_t block_;
  std::vector<Node> nodes_;
  std::vector<std::int64_t> flows_;
  std::uint32_t cursor_ = 0;
};

}  // namespace

std::vector<std::int64_t> settle(std::vector<std::int64_t> guess, std::span<const Wish> wishes) {
  return Simplex(std::move(guess), wishes).solve();
}

}  // namespace decant
