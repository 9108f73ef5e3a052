#include "transform/bisimulation.hpp"

#include <algorithm>

#include "core/search.hpp"
#include "transform/refinement.hpp"

namespace decant {
namespace {

Partition first_classes(const StateSpace& space, const StateSet& goals) {
  std::vector<std::uint32_t> classes(space.states());
  for (StateId state = 0; state < space.states(); ++state)
    classes[state] = space.is_frontier(state) ? 2 + state : goals[state] ? 1 : 0;
  return Partition::compacted(std::move(classes));
}

/// Joins each cycle of silent moves within a class. Tarjan's numbers fall along every move between them.
Partition silent_components(const StateSpace& space, const Partition& classes,
                            const std::vector<MoveId>& actions) {
  Partition components{strong_components(space, {}, [&](const Arc& arc) {
    return actions[arc.move] == silent_move && classes.group_of[arc.from] == classes.group_of[arc.to];
  })};
  components.groups = std::ranges::max(components.group_of) + 1;
  return components;
}

}  // namespace

Partition strong_classes(const StateSpace& space, const StateSet& goals, const std::vector<MoveId>& actions) {
  const Lists<Successor> moves(space.states(), [&](auto add) {
    for (StateId state = 0; state < space.states(); ++state)
      space.for_each_arc(state, [&](const Arc& arc) { add(state, Successor{actions[arc.move], arc.to}); });
  });
  return refine(moves, first_classes(space, goals));
}

Classes branching_classes(const StateSpace& space, const StateSet& goals, std::vector<MoveId> actions) {
  for (MoveId move = 0; move < actions.size(); ++move)
    if (is_hidden(space.model().moves[move])) actions[move] = silent_move;
  Partition first = first_classes(space, goals);
  const Partition components = silent_components(space, first, actions);
  const std::vector<std::uint32_t>& component = components.group_of;

  bool drops_cycles = false;
  const Lists<Successor> moves(components.groups, [&](auto add) {
    for (StateId state = 0; state < space.states(); ++state)
      space.for_each_arc(state, [&](const Arc& arc) {
        const bool circles = actions[arc.move] == silent_move && component[arc.to] == component[state];
        drops_cycles |= circles;
        if (!circles) add(component[state], Successor{actions[arc.move], component[arc.to]});
      });
  });
  Partition coarse{std::vector<std::uint32_t>(components.groups), first.groups};
  for (StateId state = 0; state < space.states(); ++state)
    coarse.group_of[component[state]] = first.group_of[state];

  const Partition fine = refine(moves, coarse);
  for (StateId state = 0; state < space.states(); ++state)
    first.group_of[state] = fine.group_of[component[state]];
  return {Partition::compacted(std::move(first.group_of)), drops_cycles};
}

}  // namespace decant
