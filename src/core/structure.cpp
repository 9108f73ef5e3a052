#include "core/structure.hpp"

#include "core/search.hpp"

namespace decant {

// The first start's component is often nearly all of the graph, and a breadth-first search each way finds it
// several times faster than the depth-first search that the others need.
std::vector<std::uint32_t> find_components(const StateSpace& space) {
  StateSet origin(space.states());
  origin[0] = true;
  StateSet first = within(space.reversed(), origin);
  if (space.starts() > 1) {
    const StateSet reached = within(space.graph(), origin);
    for (StateId state = 0; state < space.states(); ++state) first[state] = first[state] && reached[state];
  }

  std::vector<std::uint32_t> components = strong_components(space, first);
  for (StateId state = 0; state < space.states(); ++state)
    components[state] = first[state] ? 0 : 1 + components[state];
  return components;
}

void Structure::judge_traps_by(const Solution& solution) {
  find_traps_ = [this, &solution] { return sure_traps(space_, solution); };
}

Scope Structure::scope(std::string_view option) {
  const Model& model = space_.model();
  const auto met = [this](std::size_t i) {
    return i < space_.states() ? space_.state(static_cast<StateId>(i))
                               : space_.avoided_state(i - space_.states());
  };
  return {model,
          option,
          model.about.listed_states != 0 ? listed_states(model)
                                         : Universe{space_.states() + space_.avoided_states(), met},
          this,
          false,
          !space_.complete() && model.about.listed_states == 0};
}

StateSet Structure::select(const Pattern& pattern) const {
  StateSet selected(space_.states());
  for (StateId state = 0; state < space_.states(); ++state)
    if (pattern.holds({space_.state(state), state})) selected[state] = true;
  return selected;
}

const StateSet& Structure::dead_ends() {
  for (auto state = static_cast<StateId>(dead_ends_.size()); state < space_.states(); ++state)
    dead_ends_.push_back(space_.is_dead_end(state));
  return dead_ends_;
}

const std::vector<std::uint32_t>& Structure::components() {
  if (components_.empty()) components_ = find_components(space_);
  return components_;
}

template <class Test>
StateSet Structure::by_component(bool has, Test test) {
  const std::vector<std::uint32_t>& component = components();
  std::vector<bool> found(space_.states());
  for (StateId state = 0; state < space_.states(); ++state)
    space_.for_each_arc(state, [&](const Arc& arc) {
      if (test(arc, component[arc.to] == component[state])) found[component[state]] = true;
    });
  StateSet states(space_.states());
  for (StateId state = 0; state < space_.states(); ++state) states[state] = found[component[state]] == has;
  return states;
}

const StateSet& Structure::cycles() {
  if (cycles_.empty())
    cycles_ = by_component(true, [&](const Arc& arc, bool stays) { return stays && is_step(space_, arc); });
  return cycles_;
}

const StateSet& Structure::ends() {
  if (!ends_.empty()) return ends_;
  ends_ =
      by_component(false, [&](const Arc& arc, bool stays) { return !stays || space_.is_frontier(arc.to); });
  for (StateId state = 0; state < space_.states(); ++state)
    if (space_.is_frontier(state)) ends_[state] = false;
  return ends_;
}

const StateSet& Structure::traps() {
  if (traps_.empty() && find_traps_) traps_ = find_traps_();
  return traps_;
}

}  // namespace decant
