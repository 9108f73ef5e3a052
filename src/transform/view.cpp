#include "transform/view.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "core/structure.hpp"

namespace decant {
namespace {

std::uint64_t key_of(const Arc& arc) { return std::uint64_t{arc.from} << 32U | arc.index; }

}  // namespace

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

View::View(const StateSpace& space, const Solution& solution, const OutputOptions& options,
           const Reduction* reduction)
    : reduction_(reduction),
      whole_(reduction == nullptr
                 ? nullptr
                 : std::make_unique<View>(space, solution,
                                          OutputOptions{.solution = options.solution, .show = options.show})),
      space_(reduction != nullptr ? reduction->space() : space),
      solution_(reduction != nullptr ? reduction->solution() : solution),
      kind_(find_row(view_kinds(), "view", options.view)),
      shows_solution_(options.solution),
      text_(space_, whole_ ? std::vector<std::string>() : options.show),
      traces_(traces_of(solution)),
      is_traced_(space_.states()),
      caption_(kind_.summary),
      states_(space_.states()),
      transitions_(space_.transitions()) {
  if (reduction != nullptr)
    for (Trace& trace : traces_) trace = reduction->project(trace);
  mark_traces();
  if (kind_.is_solution()) select_states();
  if (!options.focus.empty()) narrow_to_focus(options);
  if (is_whole()) return;
  states_ = transitions_ = 0;
  for_each_state([&](StateId) { ++states_; });
  for_each_arc([&](const Arc&) { ++transitions_; });
}

bool View::is_dead_end(StateId state) const {
  if (!whole_) return space_.is_dead_end(state);
  return std::ranges::all_of(reduction_->members(state),
                             [&](StateId member) { return whole_->is_dead_end(member); });
}

void View::mark_traces() {
  if (!shows_solution_) {
    std::erase_if(traces_, [](const Trace& trace) { return !trace.is_users; });
    for (Trace& trace : traces_) trace.detour.reset();
  }
  if (!whole().solution_.goal_moves.empty()) roles_in_use_ |= arc_role::goal;
  for (const Trace& trace : traces_) {
    if (trace.is_users) {
      on_trace_.resize(space_.states());
      roles_in_use_ |= arc_role::trace;
    }
    for (std::size_t step = 0; step <= trace.arcs.size(); ++step) {
      is_traced_[trace.state_after(step)] = true;
      if (trace.is_users) on_trace_[trace.state_after(step)] = true;
      if (step == 0) continue;
      const ArcRoles role =
          trace.is_users ? arc_role::trace : arc_role::solution | (step > trace.stem ? arc_role::loop : 0);
      taken_.emplace_back(key_of(trace.arcs[step - 1]), role);
      roles_in_use_ |= role;
    }
  }
  std::ranges::sort(taken_);
  taken_.erase(std::ranges::unique(taken_).begin(), taken_.end());
}

ArcRoles View::roles_of_taken(const Arc& arc) const {
  ArcRoles roles = 0;
  for (const auto& taken :
       std::ranges::equal_range(taken_, key_of(arc), {}, &std::pair<std::uint64_t, ArcRoles>::first))
    roles |= taken.second;
  return roles;
}

void View::select_states() {
  shown_ = is_traced_;
  if (traces_.empty()) {
    std::fill_n(shown_.begin(), space_.starts(), true);
    caption_ = solution_.outcome == Solution::no_goal ? "the start, as no goal was given"
                                                      : "the start, as no solution was found";
    return;
  }
  const std::string subject = traces_.size() > 1    ? "the solution and the trace"
                              : traces_[0].is_users ? "the trace"
                                                    : "the solution";
  if (kind_.id == ViewKind::path || traces_[0].is_users) caption_ = subject;
  if (kind_.id == ViewKind::solutions && !traces_[0].is_users)
    caption_ = fmt::format("every {} solution{}", space_.weighted() ? "cheapest" : "shortest",
                           traces_.size() > 1 ? ", and the trace" : "");
  if (kind_.id == ViewKind::choices)
    caption_ = fmt::format("{} and each move off {}", subject, traces_.size() > 1 ? "them" : "it");
  for (StateId state = 0; kind_.id != ViewKind::path && state < space_.states(); ++state) {
    if (!is_traced_[state] && !solution_.on_best[state]) continue;
    if (kind_.id == ViewKind::solutions) shown_[state] = true;
    space_.for_each_arc(state, [&](const Arc& arc) {
      if (selects(arc)) shown_[arc.to] = true;
    });
  }
}

void View::narrow_to_focus(const OutputOptions& options) {
  Structure structure(whole().space_, {});
  structure.judge_traps_by(whole().solution_);
  std::vector<Pattern> patterns;
  focus_.resize(space_.states());
  for (const std::string& text : options.focus) {
    const Pattern& pattern = patterns.emplace_back(read_pattern(structure.scope("--focus"), text));
    const StateSet matched = structure.select(pattern);
    const std::vector<StateId> states = members(whole_ ? reduction_->project(matched) : matched);
    if (states.empty())
      fail(Error::bad_input, "--focus {} matches no state{}", quote(text),
           pattern.notes.empty() ? "" : ". " + pattern.notes.front());
    for (const StateId state : states) focus_[state] = true;
  }

  StateSet near = within(space_.graph(), focus_, options.radius);
  const StateSet before = within(space_.reversed(), focus_, options.radius);
  for (StateId state = 0; state < space_.states(); ++state)
    near[state] = (near[state] || before[state]) && shows(state);
  shown_ = std::move(near);

  caption_ = fmt::format("{} within {} of {}", is_whole() ? "states" : caption_ + ",",
                         counted(options.radius, "move"), any_of(std::move(patterns)).description);
}

}  // namespace decant
