#pragma once

#include <span>
#include <vector>

#include "sources/files/listing.hpp"

namespace decant {

/// A file's transitions, grouped by the state that they leave, or else by the one that they enter.
class Adjacency {
 public:
  enum Way { forward, backward };

  Adjacency() = default;
  Adjacency(const Listing& listing, Way way);

  std::span<const Successor> of(StateId state) const {
    return {successors_.data() + firsts_[state], successors_.data() + firsts_[state + std::size_t{1}]};
  }
  void expect(StateId state) const { __builtin_prefetch(&firsts_[state]); }
  /// A flag for each state: whether one of these leads to it, as each does to itself.
  std::vector<bool> reach(std::vector<StateId> open) const;

 private:
  std::vector<Successor> successors_;
  std::vector<std::size_t> firsts_;
};

}  // namespace decant
