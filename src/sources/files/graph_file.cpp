#include "sources/files/graph_file.hpp"

#include <algorithm>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/patterns/pattern.hpp"
#include "core/values/notation.hpp"
#include "core/values/paths.hpp"
#include "decant/bytes.hpp"
#include "sources/files/starts.hpp"

namespace decant {
namespace {

constexpr std::string_view cluster = "cluster";

}  // namespace

void GraphFile::finish() {
  about.has_ids = about.has_variables = true;
  about.slots = about.listed_states = listing.states.size();
  about.labels_variables = !read_variables(label(listed(listing.first_state))).empty();
  if (!listing.clusters.empty()) about.colour_by = cluster;
  if (!listing.records.empty()) listing.records.resize(listing.states.size());
  starts_ = settle_starts(listing, chosen_starts());
  about.has_goal |= std::ranges::any_of(listing.states, [](const auto& state) { return state.roles.goal; });
  successors_ = Adjacency(listing, Adjacency::forward);
  listing.transitions = std::deque<ListedTransition>();
}

std::vector<StateId> GraphFile::chosen_starts() const {
  std::vector<StateId> chosen;
  for (const std::string& text : listing.options.starts) {
    const Pattern pattern = read_pattern({*this, "--start", listed_states(*this)}, text);
    const std::size_t before = chosen.size();
    for (StateId state = 0; state < listing.states.size(); ++state)
      if (pattern.holds({listed(state)})) chosen.push_back(state);
    if (chosen.size() == before)
      fail(Error::bad_input, "--start {} matches no state{}", quote(text),
           pattern.notes.empty() ? "" : ". " + pattern.notes.front());
  }
  return chosen;
}

State GraphFile::listed(std::size_t place) const { return bytes_of(listing.states[place].number); }

const ListedState& GraphFile::entry(State state) const { return listing.states[from_bytes<StateId>(state)]; }

void GraphFile::start(Successors& out) {
  for (const StateId state : starts_) out.add(no_move, state, [&] { return bytes_of(state); });
}

// A file's states are met in no order, so each look-up is begun a few states before it is needed.
void GraphFile::expand(State state, Successors& out) {
  constexpr std::size_t stage = 4;
  if (out.waiting() >= 3 * stage) {
    const auto upcoming = [&](std::size_t stages) {
      return from_bytes<StateId>(out.upcoming(stages * stage));
    };
    const StateId farthest = upcoming(3);
    __builtin_prefetch(&listing.states[farthest].roles);
    successors_.expect(farthest);
    __builtin_prefetch(successors_.of(upcoming(2)).data());
    for (const Successor& next : successors_.of(upcoming(1))) out.expect(next.state);
  }
  for (const Successor& next : successors_.of(from_bytes<StateId>(state)))
    out.add(next.move, next.state, [&] { return bytes_of(next.state); });
}

std::string GraphFile::label(State state) const {
  const ListedState& found = entry(state);
  return std::string(found.label.empty() ? found.id : found.label);
}

std::string GraphFile::json(State state) const { return escape::json(entry(state).id); }

std::string GraphFile::brief_label(State state) const { return without_conjuncts(label(state)); }

Variables GraphFile::variables(State state, std::string_view only) const {
  const ListedState& found = entry(state);
  const std::string_view label = found.label.empty() ? found.id : found.label;
  const bool has_record = !listing.records.empty() && !listing.records[found.number].empty();
  Variables all =
      has_record ? nested(read_value(listing.records[found.number]).parts) : read_variables(label, only);
  // A heading or a remark in a label must not hide its state from a comparison.
  if (auto value = only.empty() || find(all, only) != nullptr ? std::nullopt : value_mentioned(label, only))
    all.push_back({std::string(only), std::move(*value)});
  if (!listing.clusters.empty() && !listing.clusters[found.number].empty() && find(all, cluster) == nullptr)
    all.push_back({std::string(cluster), listing.clusters[found.number]});
  return all;
}

std::vector<std::string> GraphFile::notes(std::size_t reached, bool complete) const {
  std::vector<std::string> notes = listing.notes;
  const std::uint64_t declared = listing.declared_states;
  const auto tell = [&](std::uint64_t count, std::string_view why) {
    if (count != 0)
      notes.push_back(fmt::format("{} of the file's {} {} {} and left out.", grouped(count),
                                  counted(declared, "state"), count == 1 ? "is" : "are", why));
  };
  if (reached == declared) return notes;
  const std::vector<bool> is_reachable = successors_.reach(starts_);
  const auto reachable = static_cast<std::uint64_t>(std::ranges::count(is_reachable, true));
  tell(declared - reachable, "unreachable");
  tell(reachable - reached, complete ? "beyond what is avoided" : "not reached");
  return notes;
}

}  // namespace decant
