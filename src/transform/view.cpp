#include "transform/view.hpp"

#include <array>

#include "base/text.hpp"
#include "core/pattern.hpp"

namespace decant {

std::span<const ViewKind> view_kinds() {
  static constexpr std::array<ViewKind, 5> kinds{{
      {"all", "", ViewKind::all},
      {"tree", "the search tree", ViewKind::tree},
      {"solutions", "every best solution", ViewKind::solutions},
      {"path", "the solution", ViewKind::path},
      {"choices", "the solution and each move off it", ViewKind::choices},
  }};
  return kinds;
}

View::View(const StateSpace& space, const Solution& solution, const OutputOptions& options)
    : space_(space),
      solution_(solution),
      kind_(find_row(view_kinds(), "view", options.view)),
      shows_solution_(options.solution),
      caption_(kind_.summary),
      states_(space.states()),
      transitions_(space.transitions()) {
  if (kind_.is_solution()) select_states();
  if (!options.focus.empty()) narrow_to_focus(options);
  if (is_whole()) return;
  states_ = transitions_ = 0;
  for_each_state([&](StateId) { ++states_; });
  for_each_arc([&](const Arc&) { ++transitions_; });
}

std::vector<Trace> View::traces() const {
  std::vector<Trace> traces;
  if (shows_solution_ && solution_.outcome == Solution::solved) traces.push_back(trace_of(solution_));
  return traces;
}

void View::select_states() {
  shown_ = kind_.id == ViewKind::solutions ? solution_.on_best : solution_.on_path;
  if (solution_.outcome != Solution::solved) {
    std::fill_n(shown_.begin(), space_.starts(), true);
    caption_ = solution_.outcome == Solution::no_goal ? "the start, as no goal was given"
                                                      : "the start, as no solution was found";
  } else if (kind_.id == ViewKind::solutions) {
    caption_ = space_.weighted() ? "every cheapest solution" : "every shortest solution";
  } else if (kind_.id == ViewKind::choices) {
    for (const Step& step : solution_.steps)
      space_.for_each_arc(step.state, [&](const Arc& arc) { shown_[arc.to] = true; });
  }
}

void View::narrow_to_focus(const OutputOptions& options) {
  std::vector<std::string> unmatched;
  focus_ = space_.select(options.focus, unmatched);
  if (!unmatched.empty()) fail(Error::bad_input, "--focus {} matches no state", quote(unmatched.front()));

  StateSet near = within(space_.graph(), focus_, options.radius);
  const StateSet before = within(space_.reversed(), focus_, options.radius);
  for (StateId state = 0; state < space_.states(); ++state)
    near[state] = (near[state] || before[state]) && shows(state);
  shown_ = std::move(near);

  caption_ = fmt::format("{} within {} of {}", is_whole() ? "states" : caption_ + ",",
                         counted(options.radius, "move"), describe_any(space_.model(), options.focus));
}

}  // namespace decant
