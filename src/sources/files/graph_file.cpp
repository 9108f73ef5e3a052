#include "sources/files/graph_file.hpp"

#include <algorithm>
#include <numeric>

#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/pattern.hpp"
#include "decant/bytes.hpp"

namespace decant {

StateId GraphFile::add_state(std::string_view id, std::string_view label, Roles roles) {
  if (std::max(id.size(), label.size()) > limits::label_bytes)
    fail(Error::limit, "state {} has an id or label longer than {} bytes; shorten it", quote(id),
         grouped(limits::label_bytes));
  entries_.push_back(
      {text_.size(), static_cast<std::uint32_t>(id.size()), static_cast<std::uint32_t>(label.size()), roles});
  text_.append(id).append(label);
  about.has_goal = about.has_goal || roles.goal;
  return static_cast<StateId>(entries_.size() - 1);
}

void GraphFile::add_transition(StateId from, std::string_view move, Decimal cost, StateId to) {
  listed_.push_back({from, {moves.intern(move, cost), to}});
}

void GraphFile::finish(const std::vector<std::string>& start_patterns, std::uint64_t declared) {
  about.has_ids = true;
  about.slots = entries_.size();
  declared_ = std::max<std::uint64_t>(declared, entries_.size());

  firsts_.assign(entries_.size() + 2, 0);
  for (const Listed& transition : listed_) ++firsts_[transition.from + std::size_t{2}];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  successors_.resize(listed_.size());
  for (const Listed& transition : listed_)
    successors_[firsts_[transition.from + std::size_t{1}]++] = transition.next;
  listed_ = std::vector<Listed>();
  choose_starts(start_patterns);
}

std::vector<StateId> GraphFile::matching(const StateTest& test) const {
  std::vector<StateId> states;
  for (StateId state = 0; state < entries_.size(); ++state)
    if (test(bytes_of(state))) states.push_back(state);
  return states;
}

void GraphFile::choose_starts(const std::vector<std::string>& patterns) {
  for (const std::string& text : patterns) {
    const Pattern pattern = Pattern::on_states(*this, text, "--start");
    const std::vector<StateId> states = matching([&](State state) { return pattern.holds(state); });
    if (states.empty()) fail(Error::bad_input, "--start {} matches no state", quote(text));
    starts_.insert(starts_.end(), states.begin(), states.end());
  }
  if (!starts_.empty()) return start_remark.clear();
  starts_ = matching([&](State state) { return entry(state).roles.start; });
  if (!starts_.empty()) return;
  starts_ = {0};
  start_remark = fmt::format("The file marks no start, so its first state, {}, is the start.",
                             quote(id_of(entries_.front())));
}

const GraphFile::Entry& GraphFile::entry(State state) const { return entries_[from_bytes<StateId>(state)]; }

void GraphFile::start(Successors& out) {
  for (const StateId state : starts_) out.add(no_move, state, [&] { return bytes_of(state); });
}

void GraphFile::expand(State state, Successors& out) {
  const std::size_t from = from_bytes<StateId>(state);
  for (std::size_t i = firsts_[from]; i < firsts_[from + 1]; ++i)
    out.add(successors_[i].move, successors_[i].state, [&] { return bytes_of(successors_[i].state); });
}

std::string GraphFile::label(State state) const {
  const Entry& found = entry(state);
  return found.label_size == 0 ? id(state) : text_.substr(found.text + found.id_size, found.label_size);
}

std::string GraphFile::json(State state) const { return escape::json(id_of(entry(state))); }

StateTest GraphFile::matcher(std::string_view pattern) const {
  const auto named = std::ranges::find(entries_, pattern, [&](const Entry& each) { return id_of(each); });
  if (named == entries_.end()) return Model::matcher(pattern);
  return [this, wanted = &*named](State state) { return &entry(state) == wanted; };
}

std::string GraphFile::why_unmatched(std::string_view pattern) const {
  return matching(matcher(pattern)).empty() ? fmt::format("no state in the file matches {}", quote(pattern))
                                            : "";
}

std::vector<std::string> GraphFile::notes(std::size_t reached, bool complete) const {
  std::vector<std::string> notes;
  if (!remark.empty()) notes.push_back(remark);
  if (!start_remark.empty()) notes.push_back(start_remark + " --start picks another.");
  if (reached < declared_)
    notes.push_back(fmt::format("{} of the file's {} {} {} and left out.", grouped(declared_ - reached),
                                counted(declared_, "state"), declared_ - reached == 1 ? "is" : "are",
                                complete ? "unreachable" : "not reached"));
  return notes;
}

}  // namespace decant
