#include "sources/files/graph_file.hpp"

#include <algorithm>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/pattern.hpp"
#include "decant/bytes.hpp"
#include "sources/files/starts.hpp"

namespace decant {

void GraphFile::finish() {
  about.has_ids = true;
  about.slots = listing.states.size();
  starts_ = settle_starts(listing, chosen_starts());
  about.has_goal |= std::ranges::any_of(listing.states, [](const auto& state) { return state.roles.goal; });
  successors_ = Adjacency(listing, Adjacency::forward);
  listing.transitions = std::deque<ListedTransition>();
}

std::vector<StateId> GraphFile::matching(const StateTest& test) const {
  std::vector<StateId> states;
  for (StateId state = 0; state < listing.states.size(); ++state)
    if (test(bytes_of(state))) states.push_back(state);
  return states;
}

std::vector<StateId> GraphFile::chosen_starts() const {
  std::vector<StateId> chosen;
  for (const std::string& text : listing.options.starts) {
    const Pattern pattern = Pattern::on_states(*this, text, "--start");
    const std::vector<StateId> states = matching([&](State state) { return pattern.holds(state); });
    if (states.empty()) fail(Error::bad_input, "--start {} matches no state", quote(text));
    chosen.insert(chosen.end(), states.begin(), states.end());
  }
  return chosen;
}

const ListedState& GraphFile::entry(State state) const { return listing.states[from_bytes<StateId>(state)]; }

void GraphFile::start(Successors& out) {
  for (const StateId state : starts_) out.add(no_move, state, [&] { return bytes_of(state); });
}

void GraphFile::expand(State state, Successors& out) {
  for (const Successor& next : successors_.of(from_bytes<StateId>(state)))
    out.add(next.move, next.state, [&] { return bytes_of(next.state); });
}

std::string GraphFile::label(State state) const {
  const ListedState& found = entry(state);
  return std::string(found.label.empty() ? found.id : found.label);
}

std::string GraphFile::json(State state) const { return escape::json(entry(state).id); }

StateTest GraphFile::matcher(std::string_view pattern) const {
  const auto named = std::ranges::find(listing.states, pattern, &ListedState::id);
  if (named == listing.states.end()) return Model::matcher(pattern);
  return [this, wanted = &*named](State state) { return &entry(state) == wanted; };
}

std::string GraphFile::why_unmatched(std::string_view pattern) const {
  return matching(matcher(pattern)).empty() ? fmt::format("no state in the file matches {}", quote(pattern))
                                            : "";
}

std::vector<std::string> GraphFile::notes(std::size_t reached, bool complete) const {
  std::vector<std::string> notes = listing.notes;
  if (const std::uint64_t declared = listing.declared_states; reached < declared)
    notes.push_back(fmt::format("{} of the file's {} {} {} and left out.", grouped(declared - reached),
                                counted(declared, "state"), declared - reached == 1 ? "is" : "are",
                                complete ? "unreachable" : "not reached"));
  return notes;
}

}  // namespace decant
