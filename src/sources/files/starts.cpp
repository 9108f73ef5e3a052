#include "sources/files/starts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/files/adjacency.hpp"

namespace decant {
namespace {

/// How one state lies in the graph.
struct Standing {
  bool reaches_all = true;
  bool is_entered = false;              // from any other state
  bool is_entered_from_beyond = false;  // from one that it cannot reach
};

Standing standing_of(const Listing& listing, StateId state) {
  const std::vector<bool> reached = Adjacency(listing, Adjacency::forward).reach({state});
  const std::vector<bool> leading = Adjacency(listing, Adjacency::backward).reach({state});
  Standing standing;
  for (StateId other = 0; other < reached.size(); ++other) {
    standing.reaches_all &= reached[other];
    standing.is_entered |= leading[other] && other != state;
    standing.is_entered_from_beyond |= leading[other] && !reached[other];
  }
  return standing;
}

// peripheries=2 is mCRL2's start, and many a hand-drawn automaton's accepting state.
void settle_ring(Listing& listing, const std::vector<StateId>& chosen) {
  const StateId state = *listing.ringed;
  ListedState& ringed = listing.states[state];
  const Standing standing = standing_of(listing, state);
  const bool is_first = state == listing.first_state;
  if (!is_first && !standing.reaches_all) {
    ringed.roles.goal = true;
  } else if (is_first ? !standing.is_entered_from_beyond : !standing.is_entered) {
    ringed.roles.start = true;
    if (!is_first && chosen.empty())
      listing.notes.push_back(
          fmt::format("State {} has peripheries=2 and alone reaches all others, so it is the start. --start "
                      "picks another.",
                      quote(ringed.id)));
  } else if (chosen.empty()) {
    fail(
        Error::bad_input,
        "the file marks no start, and peripheries=2 on state {} may mean the start or a goal; name the start "
        "with --start",
        quote(ringed.id));
  } else {
    ringed.roles.goal = std::ranges::find(chosen, state) == chosen.end();
  }
}

StateId first_as_start(Listing& listing) {
  const ListedState& first = listing.states[listing.first_state];
  // Automata often list their accepting states before all else.
  const bool begins_elsewhere =
      !listing.transitions.empty() && listing.transitions.front().from != listing.first_state;
  if (first.roles.goal && !listing.is_ours) {
    const Standing standing = standing_of(listing, listing.first_state);
    if (standing.is_entered_from_beyond || (standing.is_entered && begins_elsewhere))
      fail(Error::bad_input,
           "the file marks no start, and its first state, {}, may be first only because it is a goal; name "
           "the start with --start",
           quote(first.id));
  }
  listing.notes.push_back(
      fmt::format("The file marks no start, so its first state, {}, is the start. --start picks another.",
                  quote(first.id)));
  return listing.first_state;
}

}  // namespace

std::vector<StateId> settle_starts(Listing& listing, const std::vector<StateId>& chosen) {
  if (listing.ringed) settle_ring(listing, chosen);
  if (!chosen.empty()) return chosen;
  std::vector<StateId> starts = listing.leading_starts;
  for (StateId state = 0; state < listing.states.size(); ++state)
    if (listing.states[state].roles.start) starts.push_back(state);
  if (starts.empty()) starts.push_back(first_as_start(listing));
  return starts;
}

}  // namespace decant
