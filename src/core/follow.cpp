#include "core/follow.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "core/move_names.hpp"
#include "core/patterns/syntax.hpp"
#include "core/search.hpp"
#include "core/values/changes.hpp"
#include "core/values/notation.hpp"
#include "core/values/paths.hpp"
#include "core/values/value.hpp"
#include "core/ways_on.hpp"

namespace decant {
namespace {

constexpr std::size_t most_offers_named = 20;

using Arcs = std::vector<Arc>;

class Follower {
 public:
  explicit Follower(Structure& structure)
      : structure_(structure), space_(structure.space()), here_(space_.starts()) {
    std::iota(here_.begin(), here_.end(), 0);
  }

  std::vector<Step> follow(std::span<const TraceStep> steps) {
    if (names_start(steps.front())) steps = steps.subspan(1);
    for (const TraceStep& step : steps) {
      const Arc arc = choose(step);
      if (taken_.empty()) taken_.push_back({no_move, arc.from});
      taken_.push_back({arc.move, arc.to, arc.index});
      here_ = {arc.to};
    }
    if (taken_.empty()) taken_.push_back({no_move, here_.front()});
    return std::move(taken_);
  }

 private:
  const std::string& name_of(const Arc& arc) const { return space_.model().moves[arc.move].name; }

  /// The moves from here. Those alike in all are one.
  Arcs offers() const {
    Arcs arcs;
    std::set<std::tuple<StateId, MoveId, StateId>> seen;
    for (const StateId state : here_)
      space_.for_each_arc(state, [&](const Arc& arc) {
        if (seen.emplace(arc.from, arc.move, arc.to).second) arcs.push_back(arc);
      });
    return arcs;
  }

  Arcs named(Arcs arcs, std::string_view text) const {
    const std::string name = typed_form(unquoted(text).value_or(std::string(text)));
    const auto is_other = [&](const Arc& arc) {
      const std::string own = typed_form(name_of(arc));
      return own != name && own != text;
    };
    if (std::ranges::all_of(arcs, is_other)) {
      std::erase_if(arcs, [&](const Arc& arc) { return lower(typed_form(name_of(arc))) != lower(name); });
    } else {
      std::erase_if(arcs, is_other);
    }
    return arcs;
  }

  // A pattern is read against these states alone, so that a long trace costs no pass over a large graph.
  std::function<bool(StateId)> test_of(const TraceStep& step, std::string_view text,
                                       const std::vector<StateId>& states) const {
    if (!step.variables.empty())
      return [&](StateId state) {
        const Variables own = space_.variables(state);
        return std::ranges::all_of(step.variables, [&](const Variable& given) {
          const Value* value = find(own, given.name);
          return value != nullptr && are_equal(*value, given.value);
        });
      };
    Scope scope = structure_.scope("the step");
    scope.universe = {states.size(), [&](std::size_t i) { return space_.state(states[i]); }};
    try {
      if (!states.empty())
        return [this, pattern = read_pattern(scope, text)](StateId state) {
          return pattern.holds({space_.state(state), state});
        };
    } catch (const Error& error) {  // then it fits no move, and the message lists those that there are
      if (error.kind() != Error::bad_input) throw;
    }
    return [](StateId) { return false; };
  }

  Arcs leading_to(Arcs arcs, const TraceStep& step, std::string_view text) const {
    std::vector<StateId> targets;
    for (const Arc& arc : arcs) targets.push_back(arc.to);
    const auto holds = test_of(step, text, targets);
    std::erase_if(arcs, [&](const Arc& arc) { return !holds(arc.to); });
    return arcs;
  }

  Arcs fitting(const Arcs& arcs, const TraceStep& step) const {
    if (!step.variables.empty()) {
      const Arcs leading = leading_to(arcs, step, {});
      const Arcs both = named(leading, step.text);
      return leading.empty() ? leading : Arcs{both.empty() ? leading.front() : both.front()};
    }
    if (Arcs by_name = named(arcs, step.text); !by_name.empty()) return by_name;
    const std::string_view text = step.text;
    if (const std::size_t joint = text.find("&&"); joint != std::string_view::npos)
      if (Arcs by_name = named(arcs, trim(text.substr(0, joint))); !by_name.empty())
        return leading_to(std::move(by_name), step, text.substr(joint + 2));
    return leading_to(arcs, step, text);
  }

  // People, and TLC, begin a path with its start. That also says which of several is meant.
  bool names_start(const TraceStep& step) {
    const bool may_be_move = step.variables.empty();
    if (may_be_move && !named(offers(), step.text).empty()) return false;
    const auto holds = test_of(step, step.text, here_);
    std::vector<StateId> starts;
    std::ranges::copy_if(here_, std::back_inserter(starts), holds);
    if (starts.empty() && !may_be_move)
      throw Error(Error::bad_input, "the trace's first state is no start of this graph", step.place);
    if (starts.empty()) return false;
    if (may_be_move) {
      const Arcs moves = fitting(offers(), step);
      const auto leaves = [](const Arc& arc) { return arc.from != arc.to; };
      if (here_.size() == 1 ? std::ranges::any_of(moves, leaves) || moves.size() == 1
                            : starts.size() > 1 && !moves.empty())
        return false;
    }
    here_ = std::move(starts);
    return true;
  }

  std::string in_words(const Arc& arc, bool needs_target) const {
    constexpr std::size_t longest_label = 40;
    std::string text = name_of(arc);
    if (here_.size() > 1) text += " from @" + space_.id(arc.from);
    const std::string label = space_.label(arc.to);
    if (label.size() <= longest_label) return text + " to " + label;
    if (!needs_target) return text;
    std::vector<std::string> values;
    for (const Change& change : changes_between(space_.variables(arc.from), space_.variables(arc.to)))
      values.push_back(change.path + " = " + change.after);
    return fmt::format("{} to @{}{}", text, space_.id(arc.to),
                       values.empty() ? "" : ", where " + join(values, " && "));
  }

  std::string in_words(const Arcs& arcs) const {
    std::vector<std::string> words;
    for (const Arc& arc : std::span(arcs).first(std::min(arcs.size(), most_offers_named))) {
      const auto is_namesake = [&](const Arc& other) { return name_of(other) == name_of(arc); };
      words.emplace_back(trim(
          one_line(in_words(arc, name_of(arc).empty() || std::ranges::count_if(arcs, is_namesake) > 1))));
    }
    if (arcs.size() > words.size())
      words.push_back(fmt::format("and {} more", grouped(arcs.size() - words.size())));
    return join(words, "; ");
  }

  Arc choose(const TraceStep& step) const {
    const Arcs arcs = offers();
    const Arcs fits = fitting(arcs, step);
    if (fits.size() == 1) return fits.front();
    const std::string which = fmt::format("step {} of the trace, {}, fits",
                                          std::max<std::size_t>(taken_.size(), 1), quote(step.text));
    const std::string from = here_.size() == 1 ? quote(space_.label(here_.front())) : "a start";
    const std::string message =
        !fits.empty() ? fmt::format("{} {} moves from {}: {}. Write NAME && PATTERN to pick one{}", which,
                                    fits.size(), from, in_words(fits),
                                    here_.size() > 1 ? ", and begin the trace with its start" : "")
        : !arcs.empty()
            ? fmt::format(
                  "{} no move from {}. On offer: {}{}", which, from, in_words(arcs),
                  taken_.empty() && step.place.file.empty() && step.text.find(", ") != std::string::npos
                      ? ". A ; parts the steps"
                      : "")
            : fmt::format("{} no move, as none {} {}", which,
                          space_.is_frontier(here_.front()) ? "is explored from" : "leaves", from);
    throw Error(Error::bad_input, message, step.place);
  }

  Structure& structure_;
  const StateSpace& space_;
  std::vector<StateId> here_;  // several only before the first move
  std::vector<Step> taken_;
};

std::optional<std::size_t> first_detour(const StateSpace& space, const Solution& solution,
                                        const std::vector<Step>& steps) {
  if (solution.outcome != Solution::solved) return {};
  const WaysOn ways(space, solution, WaysOn::Frontier::may_be_goal);
  const std::optional<std::size_t> goal = first_goal(solution, steps);
  const Decimal best = space.weighted() ? solution.cost : solution.moves();
  Decimal spent;
  for (std::size_t i = 1; i <= goal.value_or(steps.size() - 1); ++i) {
    const StateId state = steps[i].state;
    spent = spent + (space.weighted() ? space.model().moves[steps[i].move].cost : 1);
    if (i != goal && ways.moves[state] < 0) return i;
    const Decimal rest = i == goal ? 0 : space.weighted() ? ways.costs[state] : ways.moves[state];
    if (spent + rest > best) return i;
  }
  return {};
}

}  // namespace

UserTrace follow(Structure& structure, const Solution& solution, const std::vector<TraceStep>& steps) {
  const StateSpace& space = structure.space();
  std::vector<Step> taken = Follower(structure).follow(steps);
  return {taken, cost_of(space, taken), first_goal(solution, taken).has_value(),
          first_detour(space, solution, taken)};
}

std::vector<TraceStep> trace_steps(std::string_view text) {
  std::vector<TraceStep> steps;
  for (const std::string_view line : split(text, "\n"))
    for (const std::string_view step : split_pattern(line, ";"))
      if (!step.empty()) steps.push_back({std::string(step)});
  if (steps.empty()) fail(Error::bad_input, "the trace has no steps");
  return steps;
}

}  // namespace decant
