#pragma once

#include <tsl/robin_set.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace decant {

/// Finds the number of a key that is stored elsewhere, so that the hash table holds only numbers.
/// `Matches` tells whether a number belongs to a key.
template <class Key, class Matches>
class Numbering {
 public:
  explicit Numbering(Matches matches) : table_(0, Hash{}, Equal{std::move(matches)}) {
    table_.max_load_factor(0.7F);
  }

  std::optional<std::uint32_t> find(const Key& key, std::size_t hash) const {
    const auto found = table_.find(key, static_cast<std::uint32_t>(hash));
    return found == table_.end() ? std::nullopt : std::optional(found->number);
  }
  /// The key must be new.
  void insert(std::uint32_t number, std::size_t hash) {
    table_.insert({number, static_cast<std::uint32_t>(hash)});
  }

 private:
  struct Entry {
    std::uint32_t number;
    std::uint32_t hash;
  };
  struct Hash {
    std::size_t operator()(const Entry& entry) const { return entry.hash; }
  };
  struct Equal {
    using is_transparent = void;
    Matches matches;
    bool operator()(const Entry& a, const Entry& b) const { return a.number == b.number; }
    bool operator()(const Entry& entry, const Key& key) const { return matches(entry.number, key); }
  };

  tsl::robin_set<Entry, Hash, Equal, std::allocator<Entry>, true> table_;
};

}  // namespace decant
