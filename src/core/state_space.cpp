#include "decant/state_space.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/storage.hpp"

namespace decant {

StateSpace::StateSpace(std::unique_ptr<Model> model)
    : storage_(std::make_unique<Storage>()), model_(std::move(model)), graph_(&storage_->forward.graph) {}
StateSpace::StateSpace(StateSpace&&) noexcept = default;
StateSpace& StateSpace::operator=(StateSpace&&) noexcept = default;
StateSpace::~StateSpace() = default;

State StateSpace::state(StateId state) const { return storage_->states[state]; }

std::string StateSpace::label(StateId state) const {
  std::string text = model_->label(this->state(state));
  if (text.size() > limits::label_bytes)
    fail(Error::limit, "the label {} is longer than {} bytes; shorten it", quote(text),
         grouped(limits::label_bytes));
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  return ascii ? std::move(text) : valid_utf8(text);
}

std::string StateSpace::id(StateId state) const {
  return model_->about.has_ids ? model_->id(this->state(state)) : std::to_string(state);
}

Variables StateSpace::variables(StateId state) const {
  return model_->about.has_variables ? model_->variables(this->state(state), {}) : Variables();
}

std::size_t StateSpace::avoided_states() const { return storage_->avoided.size(); }
State StateSpace::avoided_state(std::size_t place) const {
  return storage_->avoided[static_cast<StateId>(place)];
}

std::span<const StoredArc> StateSpace::arcs_from(StateId state) const {
  return graph_->out_edge_list(state).arcs();
}
std::span<const StoredArc> StateSpace::arcs_into(StateId state) const {
  return reversed().out_edge_list(state).arcs();
}

bool StateSpace::is_dead_end(StateId state) const {
  return !is_frontier(state) &&
         std::ranges::all_of(arcs_from(state), [&](const StoredArc& arc) { return arc.target == state; });
}

const Graph& StateSpace::reversed() const {
  std::call_once(storage_->reversing, [&] {
    std::vector<std::size_t> cursors;  // first a count of each state's arrivals, then where its next one goes
    reserve_huge(cursors, states());
    cursors.resize(states());
    for (StateId state = 0; state < states(); ++state)
      for_each_arc(state, [&](const Arc& arc) { ++cursors[arc.to]; });
    auto backward = std::make_unique<ArenaGraph>();
    backward->reserve(states());
    StoredArc* const arcs = backward->allocate(transitions_);
    for (std::size_t first = 0; std::size_t & cursor : cursors) {
      backward->add_vertex({arcs + first, cursor});
      first += std::exchange(cursor, first);
    }
    for (StateId state = 0; state < states(); ++state)
      for_each_arc(state, [&](const Arc& arc) { arcs[cursors[arc.to]++] = {arc.from, {arc.move}}; });
    storage_->reversed = std::move(backward);
  });
  return storage_->reversed->graph;
}

}  // namespace decant
