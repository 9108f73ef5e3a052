#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace decant {

/// A group for each state. Groups are numbered from 0, and none is empty.
struct Partition {
  std::vector<std::uint32_t> group_of;
  std::uint32_t groups = 0;

  /// Renumbers groups that may have gaps, in the order of their first states.
  static Partition compacted(std::vector<std::uint32_t> group_of) {
    Partition partition{std::move(group_of)};
    std::vector<std::uint32_t> numbers(std::ranges::max(partition.group_of) + std::size_t{1}, UINT32_MAX);
    for (std::uint32_t& group : partition.group_of) {
      if (numbers[group] == UINT32_MAX) numbers[group] = partition.groups++;
      group = numbers[group];
    }
    return partition;
  }
};

/// A list for each number below some count, all in one block.
template <class Item>
class Lists {
 public:
  /// `give_all(add)` calls `add(list, item)` for every item. It is called twice: to count, and to fill.
  template <class GiveAll>
  Lists(std::size_t lists, GiveAll give_all) : firsts_(lists + 2) {
    give_all([&](std::size_t list, const Item& /*item*/) { ++firsts_[list + 2]; });
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    items_.resize(firsts_.back());
    give_all([&](std::size_t list, const Item& item) { items_[firsts_[list + 1]++] = item; });
    firsts_.pop_back();
  }

  std::size_t size() const { return firsts_.size() - 1; }
  std::span<const Item> operator[](std::size_t list) const {
    return {items_.data() + firsts_[list], items_.data() + firsts_[list + 1]};
  }

 private:
  std::vector<std::size_t> firsts_;
  std::vector<Item> items_;
};

/// Each group's states, in order.
inline Lists<std::uint32_t> members_of(const Partition& partition) {
  return {partition.groups, [&](auto add) {
            for (std::uint32_t state = 0; state < partition.group_of.size(); ++state)
              add(partition.group_of[state], state);
          }};
}

}  // namespace decant
