#include "scene/readings.hpp"

#include <tsl/robin_map.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "core/patterns/slips.hpp"
#include "core/structure.hpp"
#include "core/values/value.hpp"
#include "core/ways_on.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

std::span<const StateId> members_of(const View& view, const SceneState& state) {
  return view.reduction() != nullptr ? view.reduction()->members(state.source) : std::span(&state.source, 1);
}

/// `distance` gives none for a state that has none.
template <class Distance>
void read_least(const View& view, const Scene& scene, Distance distance, Readings& readings) {
  tsl::robin_map<Decimal, std::uint32_t, Scatter> places;
  readings.of_state.reserve(scene.states.size());
  for (const SceneState& state : scene.states) {
    std::optional<Decimal> least;
    for (const StateId member : members_of(view, state))
      if (const std::optional<Decimal> own = distance(member); own && (!least || *own < *least)) least = own;
    if (least && places.try_emplace(*least, readings.values.size()).second)
      readings.values.push_back({least->to_string(), least->to_double()});
    readings.of_state.push_back(least ? places[*least] : Readings::lacking);
  }
}

/// The readings of one path, which lists equal values once.
struct PathReader {
  Readings readings;
  tsl::robin_map<std::string, std::uint32_t> places;
  std::string key;

  explicit PathReader(std::string_view name) {
    readings.title = one_line(valid_utf8(trim(name)));
    readings.before = readings.title + " = ";
    readings.lack = "none";
    readings.is_variable = true;
  }
  std::uint32_t place_of(const Value& value) {
    key.clear();
    append_key(value, key);
    const auto [place, is_new] = places.try_emplace(key, readings.values.size());
    if (is_new) readings.values.push_back({one_line(valid_utf8(shown(value))), number_in(value)});
    return place->second;
  }
};

}  // namespace

std::string Readings::footnote_of(std::size_t state) const {
  if (!has_value(state)) return of_state[state] == mixed ? "several values" : lack_is_trap ? "trap" : "";
  return is_variable && !values[of_state[state]].number ? text_of(state) : before + text_of(state) + after;
}

bool Readings::differ() const {
  return std::ranges::adjacent_find(of_state, std::not_equal_to()) != of_state.end();
}

Readings read_depths(const View& view, const Scene& scene) {
  Readings readings;
  readings.title = scene.has_groups ? "fewest moves from the start" : "moves from the start";
  readings.before = "depth ";
  const StateSpace& space = view.whole().space();
  read_least(
      view, scene, [&](StateId state) { return std::optional<Decimal>(space.depth(state)); }, readings);
  return readings;
}

Readings read_ways_to_goal(const View& view, const Scene& scene) {
  const StateSpace& space = view.whole().space();
  const Solution& solution = view.whole().solution();
  if (solution.outcome == Solution::no_goal) fail(Error::bad_input, "--color-by to-goal needs a --goal");
  if (!view.shows_solution())
    fail(Error::bad_input, "--no-solution cannot go with --color-by to-goal, which gives the answer away");
  Readings readings;
  readings.title =
      fmt::format("{}{} to a goal{}",
                  !scene.has_groups  ? ""
                  : space.weighted() ? "least "
                                     : "fewest ",
                  space.weighted() ? "cost" : "moves", space.complete() ? "" : ", as far as explored");
  readings.after = " to go";
  readings.lack_is_trap = space.complete();
  readings.lack = space.complete() ? "trap: reaches no goal" : "no way found";
  const WaysOn ways(space, solution);
  const auto distance = [&](StateId state) -> std::optional<Decimal> {
    if (ways.moves.empty() || ways.moves[state] < 0) return {};
    return space.weighted() ? ways.costs[state] : Decimal(ways.moves[state]);
  };
  read_least(view, scene, distance, readings);
  return readings;
}

std::optional<Readings> read_if_variable(const View& view, const Scene& scene, std::string_view name) {
  const StateSpace& space = view.whole().space();
  const std::optional<VariablePath> path = read_path(name);
  Structure structure(space, {});
  if (!path || !is_variable(structure.scope("--color-by"), *path)) return {};

  PathReader reader(name);
  const auto read = [&](StateId state) {
    const Variables all = variables_for(space.model(), space.state(state), *path);
    const Value* value = find(all, *path);
    return value == nullptr ? Readings::lacking : reader.place_of(*value);
  };
  for (const SceneState& state : scene.states) {
    const auto members = members_of(view, state);
    const std::uint32_t first = read(members.front());
    const bool agree =
        std::ranges::all_of(members.subspan(1), [&](StateId other) { return read(other) == first; });
    reader.readings.of_state.push_back(agree ? first : Readings::mixed);
  }
  return std::move(reader.readings);
}

std::vector<Readings> read_every_path(const View& view, const Scene& scene, std::size_t most) {
  const StateSpace& space = view.whole().space();
  if (!space.model().about.has_variables) return {};
  std::vector<PathReader> readers;
  tsl::robin_map<std::string, std::size_t> numbers;
  std::vector<std::uint32_t> row;
  for (std::size_t state = 0; state < scene.states.size(); ++state) {
    const auto members = members_of(view, scene.states[state]);
    for (const StateId member : members) {
      row.assign(readers.size(), Readings::lacking);
      for_each_path(space.variables(member), [&](const std::string& path, const Value& value) {
        if (readers.size() < most && numbers.try_emplace(path, readers.size()).second) {
          readers.emplace_back(path).readings.of_state.assign(scene.states.size(), Readings::lacking);
          row.push_back(Readings::lacking);
        }
        if (const auto known = numbers.find(path); known != numbers.end())
          row[known->second] = readers[known->second].place_of(value);
      });
      for (std::size_t i = 0; i < readers.size(); ++i) {
        std::uint32_t& shared = readers[i].readings.of_state[state];
        shared = member == members.front() || shared == row[i] ? row[i] : Readings::mixed;
      }
    }
  }
  std::vector<Readings> all;
  all.reserve(readers.size());
  for (PathReader& reader : readers) all.push_back(std::move(reader.readings));
  return all;
}

void refuse_reading(const View& view, std::string_view name) {
  Structure structure(view.whole().space(), {});
  std::vector<std::string> names = known_paths(structure.scope("--color-by"));
  names.insert(names.begin(), {"depth", "to-goal", "none"});
  fail(Error::bad_input, "--color-by: no state has a variable {}{}", quote(name),
       hint_among(name, names, names));
}

}  // namespace decant
