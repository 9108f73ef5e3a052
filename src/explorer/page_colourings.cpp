#include "explorer/page_colourings.hpp"

#include <ranges>

#include "draw/ink.hpp"
#include "scene/readings.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

/// A tint is a letter, and a page has room for this many.
constexpr std::size_t most_tints = 8'000'000;
constexpr char first_letter = 'a';

void write_colouring(const Readings& readings, JsonWriter& json) {
  const auto [colouring, tints] = tint_by(readings);
  json.field("title", colouring.title);
  std::string letters;
  for (const Tint tint : tints) letters += static_cast<char>(first_letter + tint);
  json.field("tints", letters);
  if (colouring.scale) json.key("scale").tuple(colouring.scale->low, colouring.scale->high);
  json.objects("keys", colouring.keys, [&](const Colouring::Key& key) {
    json.field("tint", static_cast<int>(key.tint));
    json.field("name", key.name);
  });
}

}  // namespace

void write_page_colourings(const View& view, const Scene& scene, JsonWriter& json) {
  json.key("tintInks").array(std::views::iota(Tint{0}, tint::count), [&](Tint tint) {
    json.tuple(static_cast<int>(strong_ink(tint)), static_cast<int>(pale_ink(tint)));
  });
  json.field("scaleSteps", static_cast<int>(tint::scale_steps));

  const Readings depths = read_depths(view, scene);
  json.key("depths").array(depths.of_state,
                           [&](std::uint32_t value) { json.raw(depths.values[value].text); });
  json.key("byDepth").object([&] { write_colouring(depths, json); });
  if (view.shows_solution() && view.whole().solution().outcome == Solution::solved)
    json.key("byGoal").object([&] { write_colouring(read_ways_to_goal(view, scene), json); });

  std::vector<Readings> all =
      read_every_path(view, scene, most_tints / std::max<std::size_t>(scene.states.size(), 1));
  std::erase_if(all, [](const Readings& readings) { return !readings.differ(); });
  json.objects("byVariables", all, [&](const Readings& readings) { write_colouring(readings, json); });
}

}  // namespace decant
