#include "sources/files/adjacency.hpp"

#include <numeric>

namespace decant {

Adjacency::Adjacency(const Listing& listing, Way way)
    : successors_(listing.transitions.size()), firsts_(listing.states.size() + 2) {
  const auto near = way == forward ? &ListedTransition::from : &ListedTransition::to;
  const auto far = way == forward ? &ListedTransition::to : &ListedTransition::from;
  for (const ListedTransition& each : listing.transitions) ++firsts_[each.*near + std::size_t{2}];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  for (const ListedTransition& each : listing.transitions)
    successors_[firsts_[each.*near + std::size_t{1}]++] = {each.move, each.*far};
  firsts_.pop_back();
}

std::vector<bool> Adjacency::reach(std::vector<StateId> open) const {
  std::vector<bool> reached(firsts_.size() - 1);
  for (const StateId state : open) reached[state] = true;
  while (!open.empty()) {
    const StateId state = open.back();
    open.pop_back();
    for (const Successor& next : of(state)) {
      if (!reached[next.state]) open.push_back(next.state);
      reached[next.state] = true;
    }
  }
  return reached;
}

}  // namespace decant
