#include "explorer/page_ways.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "core/ways_on.hpp"

namespace decant {
namespace {

/// The scene's arc between two places by a move of this name and cost.
long long arc_between(const Scene& scene, long long from, long long to, const Move& move) {
  if (from == nowhere || to == nowhere) return nowhere;
  const auto out =
      std::ranges::equal_range(scene.arcs, static_cast<std::uint32_t>(from), {}, &SceneArc::from);
  const auto found = std::ranges::find_if(out, [&](const SceneArc& arc) {
    if (arc.to != to) return false;
    const Move& own = (*scene.move_table)[arc.move];
    return own.name == move.name && (!scene.weighted || own.cost == move.cost);
  });
  return found == out.end() ? nowhere : found - scene.arcs.begin();
}

class PageWays {
 public:
  PageWays(const View& view, const Scene& scene, const Records& records, JsonWriter& json)
      : space_(view.whole().space()),
        solution_(view.whole().solution()),
        tree_(solution_.tree),
        scene_(scene),
        records_(records),
        ways_(space_, solution_),
        json_(json) {}

  void write_distances() {
    column("fromStart", [&](StateId state) { return moves_to(space_, tree_, state); });
    if (is_solved()) column("toGoal", [&](StateId state) { return ways_.moves[state]; });
    if (!space_.weighted()) return;
    column("costFromStart", [&](StateId state) { return tree_.cost[state]; });
    if (is_solved()) column("costToGoal", [&](StateId state) { return way_on(ways_, state).cost; });
  }

  // Any way that is not known passes the frontier.
  void write_doubts() {
    if (space_.complete()) return;
    std::optional<Distance> nearest;
    for (StateId state = 0; state < space_.states(); ++state)
      if (const Distance own = distance_to(space_, tree_, state); space_.is_frontier(state))
        nearest = std::min(nearest.value_or(own), own);
    const Distance least_unknown = nearest.value_or(Distance{}) + Distance{0, 1};
    column("mayBeNearer",
           [&](StateId state) { return least_unknown < distance_to(space_, tree_, state) ? 1 : 0; });

    const WaysOn bounds(space_, solution_, WaysOn::Frontier::may_be_goal);
    column("mayGoBetter", [&](StateId state) {
      if (!is_solved()) return 1;
      if (bounds.moves[state] < 0 || ways_.moves[state] < 0) return bounds.moves[state] < 0 ? 0 : 1;
      // Where the bound is not the way found, it ends at the frontier, which is one move short of any goal.
      return way_on(bounds, state) + Distance{0, 1} < way_on(ways_, state) ? 1 : 0;
    });
  }

  // A way through groups may not be a real one, so the page is given none.
  void write_arcs() {
    if (scene_.has_groups) return;
    json_.column("arrivals", scene_.states, [&](const SceneState& state) {
      const StateId before = tree_.predecessor[state.source];
      return before == state.source
                 ? nowhere
                 : arc(before, state.source, arrival_move(space_.graph(), tree_, state.source));
    });
    if (!is_solved()) return;
    json_.column("departures", scene_.states, [&](const SceneState& state) {
      const Successor next = ways_.next[state.source];
      return next.state == no_state ? nowhere : arc(state.source, next.state, next.move);
    });
  }

 private:
  bool is_solved() const { return solution_.outcome == Solution::solved; }

  /// A value for each record. A group's is 0, and means nothing.
  template <class Value>
  void column(JsonKey name, Value value) {
    json_.key(name).array(records_.sources(), [&](StateId state) {
      state == no_state ? json_.value(0) : json_.value(value(state));
    });
  }

  Distance way_on(const WaysOn& ways, StateId state) const {
    if (ways.moves[state] < 0) return {};
    return {space_.weighted() ? ways.costs[state] : 0, static_cast<std::uint32_t>(ways.moves[state])};
  }

  long long arc(StateId from, StateId to, MoveId move) const {
    return arc_between(scene_, records_.place_of(from), records_.place_of(to), space_.model().moves[move]);
  }

  const StateSpace& space_;
  const Solution& solution_;
  const SearchTree& tree_;
  const Scene& scene_;
  const Records& records_;
  WaysOn ways_;
  JsonWriter& json_;
};

}  // namespace

void write_page_ways(const View& view, const Scene& scene, const Records& records, JsonWriter& json) {
  PageWays writer(view, scene, records, json);
  writer.write_distances();
  writer.write_doubts();
  writer.write_arcs();
}

void write_page_traces(const View& view, const Scene& scene, const Records& records,
                       const std::vector<Trace>& traces, JsonWriter& json) {
  const StateSpace& space = view.whole().space();
  const MoveTable& moves = space.model().moves;
  json.objects("traces", traces, [&](const Trace& trace) {
    json.field("isUsers", trace.is_users);
    json.field("stem", trace.stem);
    if (trace.goal) json.field("goal", *trace.goal);
    if (trace.detour) json.field("detour", *trace.detour);
    const auto positions = std::views::iota(std::size_t{0}, trace.arcs.size() + 1);
    json.column("records", positions, [&](std::size_t i) { return records.record_of(trace.state_after(i)); });
    json.column("places", positions, [&](std::size_t i) { return records.place_of(trace.state_after(i)); });
    json.column("arcs", trace.arcs, [&](const Arc& arc) {
      return arc_between(scene, records.place_of(arc.from), records.place_of(arc.to), moves[arc.move]);
    });
    json.column("moves", trace.arcs,
                [&](const Arc& arc) { return move_text(moves[arc.move], space.weighted()); });
  });
}

}  // namespace decant
