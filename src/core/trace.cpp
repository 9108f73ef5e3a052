#include "core/trace.hpp"

namespace decant {

Trace trace_of(const Solution& solution) {
  Trace trace{"solution", solution.steps.front().state, {}};
  trace.arcs.reserve(solution.moves());
  for (std::size_t i = 1; i < solution.steps.size(); ++i) {
    const Step& step = solution.steps[i];
    trace.arcs.push_back(
        {solution.steps[i - 1].state, step.state, step.move, solution.tree.arrival[step.state]});
  }
  return trace;
}

}  // namespace decant
