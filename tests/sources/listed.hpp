#pragma once

#include "helpers.hpp"

namespace decant::test {

/// The reachable graph in a line: `>a` is a start, `a!` a goal, and `a -go/2- b` a move that costs 2.
inline std::string listed_graph(const std::string& name, const std::string& text,
                                const GraphOptions& options = {}) {
  const StateSpace space = explore(graph_model({name, text}, options));
  const Solution solution = solve(space);
  std::vector<std::string> parts;
  for (StateId state = 0; state < space.states(); ++state) {
    if (state < space.starts()) parts.push_back('>' + space.label(state));
    if (solution.goals[state]) parts.push_back(space.label(state) + '!');
    space.for_each_arc(state, [&](const Arc& arc) {
      const Move& move = space.model().moves[arc.move];
      parts.push_back(fmt::format("{} -{}{}- {}", space.label(state), move.name,
                                  move.cost == 1 ? "" : '/' + move.cost.to_string(), space.label(arc.to)));
    });
  }
  return join(parts, ", ");
}

inline std::string refusal(const std::string& name, const std::string& text,
                           const GraphOptions& options = {}) {
  return error_of([&] { graph_model({name, text}, options); });
}

}  // namespace decant::test
