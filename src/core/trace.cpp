#include "core/trace.hpp"

#include <span>

#include "core/search.hpp"

namespace decant {
namespace {

void extend(Trace& trace, std::span<const Step> steps) {
  trace.arcs.reserve(trace.arcs.size() + steps.size());
  for (const Step& step : steps)
    trace.arcs.push_back({trace.state_after(trace.arcs.size()), step.state, step.move, step.index});
}

Trace trace_along(const std::vector<Step>& steps) {
  Trace trace{.start = steps.front().state, .arcs = {}, .stem = steps.size() - 1};
  extend(trace, std::span(steps).subspan(1));
  return trace;
}

}  // namespace

std::vector<Trace> traces_of(const Solution& solution) {
  std::vector<Trace> traces;
  if (solution.outcome == Solution::solved) {
    Trace& best = traces.emplace_back(trace_along(solution.steps));
    best.goal = best.stem;
    extend(best, solution.loop);
  }
  if (solution.trace) {
    Trace& users = traces.emplace_back(trace_along(solution.trace->steps));
    users.is_users = true;
    users.goal = first_goal(solution, solution.trace->steps);
    users.detour = solution.trace->first_detour;
  }
  return traces;
}

}  // namespace decant
