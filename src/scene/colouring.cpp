#include "scene/colouring.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/readings.hpp"
#include "scene/scene.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

constexpr std::size_t most_numbers_keyed = 8;
constexpr std::size_t least_states_for_a_story = 200;
constexpr double least_other_ways = 0.01;  // of the states

using Keys = std::vector<Colouring::Key>;

/// Gives a tint for each of the readings' values. Those past the classes are the rarest.
std::vector<Tint> as_classes(const Readings& readings, const std::vector<std::size_t>& counts, Keys& keys) {
  std::vector<std::size_t> order;
  for (std::size_t value = 0; value < counts.size(); ++value)
    if (counts[value] > 0) order.push_back(value);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t value) { return counts[value]; });
  const auto told = std::span(order).first(std::min<std::size_t>(order.size(), tint::classes));
  std::ranges::sort(told);
  std::vector<Tint> tints(counts.size(), tint::other);
  for (const std::size_t value : told) {
    tints[value] = static_cast<Tint>(tint::first_class + keys.size());
    keys.push_back({tints[value], readings.values[value].text, counts[value]});
  }
  std::size_t rest = 0;
  for (const std::size_t value : std::span(order).subspan(told.size())) rest += counts[value];
  if (rest > 0) keys.push_back({tint::other, counted(order.size() - told.size(), "other value"), rest});
  return tints;
}

std::vector<Tint> as_scale(const Readings& readings, const std::vector<std::size_t>& counts,
                           Colouring& colouring) {
  const auto number = [&](std::size_t value) { return *readings.values[value].number; };
  std::vector<std::size_t> order;
  for (std::size_t value = 0; value < counts.size(); ++value)
    if (counts[value] > 0) order.push_back(value);
  std::ranges::sort(order, {}, number);
  std::vector<Tint> tints(counts.size());
  if (order.size() <= most_numbers_keyed) {
    for (std::size_t i = 0; i < order.size(); ++i) {
      tints[order[i]] =
          static_cast<Tint>(i * (tint::scale_steps - 1) / std::max<std::size_t>(order.size() - 1, 1));
      colouring.keys.push_back({tints[order[i]], readings.values[order[i]].text, counts[order[i]]});
    }
    return tints;
  }
  Colouring::Scale& scale = colouring.scale.emplace(number(order.front()), number(order.back()), true);
  for (const std::size_t value : order) {
    const double share = (number(value) / 2 - scale.low / 2) / (scale.high / 2 - scale.low / 2);
    tints[value] = static_cast<Tint>(std::fmin(share * tint::scale_steps, tint::scale_steps - 1));
    scale.is_whole &= number(value) == std::floor(number(value));
  }
  return tints;
}

/// A value stands under each label, unless the labels show it anyway.
void add_footnotes(const Readings& readings, Scene& scene) {
  const auto shows = [&](std::size_t state) {
    const SceneState& own = scene.states[state];
    return !readings.has_value(state) ||
           (own.text.empty() ? own.label : own.text).find(readings.text_of(state)) != std::string::npos;
  };
  bool are_shown = readings.is_variable && scene.pictures.empty();
  for (std::size_t state = 0; are_shown && state < scene.states.size(); ++state) are_shown = shows(state);
  for (std::size_t state = 0; !are_shown && state < scene.states.size(); ++state)
    if (scene.states.size() <= limits::diagram_transitions || scene.states[state].stands_out())
      scene.states[state].footnote = !scene.is_wordless          ? readings.footnote_of(state)
                                     : readings.has_value(state) ? readings.text_of(state)
                                                                 : "";
}

void apply(const Readings& readings, Colouring::Use use, Scene& scene) {
  Tinting tinting = tint_by(readings);
  scene.colouring = std::move(tinting.colouring);
  scene.colouring.use = use;
  for (std::size_t state = 0; state < scene.states.size(); ++state)
    scene.states[state].tint = tinting.tints[state];
  if (use == Colouring::always) add_footnotes(readings, scene);
}

// In a tree all is a trap but the solution, which then tells that by itself.
bool is_mostly_traps(const Scene& scene) {
  const auto states = static_cast<double>(scene.states.size());
  const auto traps = static_cast<double>(std::ranges::count(scene.states, true, &SceneState::trap));
  const double other_ways = states - traps - static_cast<double>(scene.lead().steps.size());
  return scene.states.size() >= least_states_for_a_story && 2 * traps > states &&
         other_ways > least_other_ways * states;
}

void colour_unasked(const View& view, bool is_under_way, Scene& scene) {
  if (const std::string& own = view.space().model().about.colour_by; !own.empty())
    if (const auto readings = read_if_variable(view, scene, own); readings && readings->differ())
      return apply(*readings, Colouring::always, scene);
  if (!is_under_way && is_mostly_traps(scene))
    return apply(read_ways_to_goal(view, scene), Colouring::among_dots, scene);
  apply(read_depths(view, scene), Colouring::in_a_shape, scene);
}

}  // namespace

Tinting tint_by(const Readings& readings) {
  Tinting tinting;
  Colouring& colouring = tinting.colouring;
  colouring.title = readings.title;
  std::vector<std::size_t> counts(readings.values.size());
  for (const std::uint32_t value : readings.of_state)
    if (value < counts.size()) ++counts[value];
  const bool are_numbers = std::ranges::all_of(readings.values, [](const Readings::Reading& value) {
    return value.number && std::isfinite(*value.number);
  });
  const std::vector<Tint> tints =
      are_numbers ? as_scale(readings, counts, colouring) : as_classes(readings, counts, colouring.keys);
  tinting.tints.reserve(readings.of_state.size());
  for (const std::uint32_t value : readings.of_state)
    tinting.tints.push_back(value < tints.size()       ? tints[value]
                            : value == Readings::mixed ? tint::other
                                                       : tint::blank);
  const auto add_key = [&](std::uint32_t reading, Tint tint, const std::string& name) {
    if (const auto count = static_cast<std::size_t>(std::ranges::count(readings.of_state, reading));
        count > 0)
      colouring.keys.push_back({tint, name, count});
  };
  add_key(Readings::mixed, tint::other, "several values");
  add_key(Readings::lacking, tint::blank, readings.lack);
  colouring.tells_traps = readings.lack_is_trap;
  return tinting;
}

void colour(const View& view, std::string_view name, bool is_under_way, Scene& scene) {
  const std::string word = lower(trim(name));
  if (word.empty()) return colour_unasked(view, is_under_way, scene);
  if (const auto readings = read_if_variable(view, scene, name))
    return apply(*readings, Colouring::always, scene);
  if (word == "depth") return apply(read_depths(view, scene), Colouring::always, scene);
  if (word == "to-goal") return apply(read_ways_to_goal(view, scene), Colouring::always, scene);
  if (word != "none") refuse_reading(view, name);
}

}  // namespace decant
