#include "transform/reduction.hpp"

#include <tsl/robin_map.h>

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/search.hpp"
#include "core/structure.hpp"
#include "transform/bisimulation.hpp"

namespace decant {
namespace {

Partition by_values(const StateSpace& space, const StateText& text) {
  Partition partition{std::vector<std::uint32_t>(space.states())};
  tsl::robin_map<std::string, std::uint32_t> numbers;
  std::string key;
  for (StateId state = 0; state < space.states(); ++state) {
    text.write_key(state, key);
    partition.group_of[state] = numbers.try_emplace(key, numbers.size()).first->second;
  }
  partition.groups = static_cast<std::uint32_t>(numbers.size());
  return partition;
}

}  // namespace

std::span<const Reducer> reducers() {
  static constexpr std::array<Reducer, 3> all{{
      {"components", "strongly connected component", Reducer::components},
      {"strong", "strong bisimulation", Reducer::strong},
      {"branching", "branching bisimulation", Reducer::branching},
  }};
  return all;
}

Reduction::Reduction(const StateSpace& whole, const Solution& solution, const OutputOptions& options)
    : space_(explore(divide(whole, solution, options), {.max_states = limits::max_states})),
      states_(space_.states()) {
  for (StateId state = 0; state < space_.states(); ++state)
    states_[GroupModel::group_in(space_.state(state))] = state;
  carry_over(solution);
}

std::unique_ptr<Model> Reduction::divide(const StateSpace& whole, const Solution& solution,
                                         const OutputOptions& options) {
  const bool is_by_values = !options.group_by.empty();
  const StateText text =
      is_by_values ? StateText(whole, options.group_by, "--group-by") : StateText(whole, options.show);
  auto model = std::make_unique<GroupModel>(whole, text, is_by_values);
  model_ = model.get();
  if (is_by_values) {
    basis_ = listed(text.shown_names());
    model->adopt_moves(false);
    model->gather(solution, by_values(whole, text), Loops::none);
    return model;
  }

  const Reducer& reducer = find_row(reducers(), "reduction", options.reduce);
  basis_ = reducer.summary;
  const std::vector<MoveId>& actions = model->adopt_moves(reducer.id != Reducer::components);
  if (reducer.id == Reducer::components) {
    model->gather(solution, Partition::compacted(find_components(whole)), Loops::none);
  } else if (reducer.id == Reducer::strong) {
    model->gather(solution, strong_classes(whole, solution.goals, actions), Loops::all);
  } else {
    Classes classes = branching_classes(whole, solution.goals, actions);
    if (classes.drops_cycles) note_ = "Cycles of hidden moves, which could go on for ever, are left out.";
    model->gather(solution, std::move(classes.partition), Loops::visible);
  }
  return model;
}

void Reduction::carry_over(const Solution& solution) {
  solution_.outcome = solution.outcome;
  solution_.goal = solution.goal;
  solution_.reason = solution.reason;
  solution_.goals = project(solution.goals);
  solution_.on_path = project(solution.on_path);
  solution_.on_best = project(solution.on_best);
  std::vector<StateId> starts(space_.starts());
  std::iota(starts.begin(), starts.end(), 0);
  solution_.tree = best_paths(space_, space_.graph(), starts);
}

StateSet Reduction::project(const StateSet& states) const {
  StateSet groups(space_.states());
  for (StateId state = 0; state < states.size(); ++state)
    if (states[state]) groups[group_of(state)] = true;
  return groups;
}

Trace Reduction::project(const Trace& trace) const {
  Trace seen{.is_users = trace.is_users, .start = group_of(trace.start), .arcs = {}};
  // A long trace may leave a group that has very many moves again and again.
  tsl::robin_map<StateId, std::vector<Arc>> ways_out;
  const auto key_of = [](const Arc& arc) { return std::pair(arc.to, arc.move); };
  for (std::uint32_t step = 0; step < trace.arcs.size(); ++step) {
    const Arc& taken = trace.arcs[step];
    const MoveId move = model_->move_of(taken);
    if (move == no_move) continue;
    std::vector<Arc>& ways = ways_out[group_of(taken.from)];
    if (ways.empty()) {
      space_.for_each_arc(group_of(taken.from), [&](const Arc& arc) { ways.push_back(arc); });
      std::ranges::sort(ways, {}, key_of);
    }
    seen.arcs.push_back(*std::ranges::lower_bound(ways, std::pair(group_of(taken.to), move), {}, key_of));
    seen.numbers.push_back(step + 1);
    if (step < trace.stem) seen.stem = seen.arcs.size();
  }
  return seen;
}

}  // namespace decant
