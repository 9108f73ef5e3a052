#include "core/count.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace decant {

// Counts can have thousands of digits, so only two layers of them are kept at a time.
std::string count_solutions(const StateSpace& space, const Solution& solution) {
  using Count = boost::multiprecision::cpp_int;
  std::vector<Count> layer;  // the ways to reach each best state of one layer
  std::vector<Count> next_layer;
  std::vector<StateId> states;
  std::vector<StateId> next_states;
  for (StateId start = 0; start < space.starts(); ++start) {
    if (!solution.on_best[start]) continue;
    states.push_back(start);
    layer.emplace_back(1);
  }

  std::vector<std::uint32_t> places(solution.steps.back().state + std::size_t{1});
  const bool is_by_move = !solution.goal_moves.empty();
  for (std::uint32_t depth = 1; depth + (is_by_move ? 1 : 0) <= solution.moves(); ++depth) {
    for (std::size_t i = 0; i < states.size(); ++i)
      space.for_each_arc(states[i], [&](const Arc& arc) {
        if (!solution.on_best[arc.to] || space.depth(arc.to) != depth) return;
        if (arc.to >= places.size()) places.resize(arc.to + std::size_t{1});
        if (places[arc.to] == 0) {
          next_states.push_back(arc.to);
          places[arc.to] = static_cast<std::uint32_t>(next_states.size());
          if (next_layer.size() < next_states.size()) next_layer.emplace_back();
          next_layer[places[arc.to] - 1] = layer[i];
        } else {
          next_layer[places[arc.to] - 1] += layer[i];
        }
      });
    layer.swap(next_layer);
    states.swap(next_states);
    next_states.clear();
  }

  Count total = 0;
  for (std::size_t i = 0; i < states.size(); ++i) {
    std::size_t endings = is_by_move ? 0 : 1;
    space.for_each_arc(states[i], [&](const Arc& arc) { endings += solution.finishes(arc) ? 1 : 0; });
    total += layer[i] * endings;
  }
  return total.str();
}

}  // namespace decant
