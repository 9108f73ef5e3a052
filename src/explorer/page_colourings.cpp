#include "explorer/page_colourings.hpp"

#include <ranges>

#include "base/text.hpp"
#include "draw/ink.hpp"
#include "scene/readings.hpp"
#include "transform/view.hpp"

namespace decant {
namespace {

/// A tint is a letter, and a page has room for this many.
constexpr std::size_t most_tints = 8'000'000;
constexpr char first_letter = 'a';

void write_colouring(const Readings& readings, Fields& fields) {
  const auto [colouring, tints] = tint_by(readings);
  fields.text("title", colouring.title);
  std::string letters;
  for (const Tint tint : tints) letters += static_cast<char>(first_letter + tint);
  fields.text("tints", letters);
  if (colouring.scale)
    fields.open("scale") << fmt::format("[{},{}]", colouring.scale->low, colouring.scale->high);
  fields.objects("keys", colouring.keys, [](Fields& own, const Colouring::Key& key) {
    own.open("tint") << static_cast<int>(key.tint);
    own.text("name", key.name);
  });
}

}  // namespace

void write_page_colourings(const View& view, const Scene& scene, Fields& fields) {
  fields.column("tintInks", std::views::iota(Tint{0}, tint::count), [](Tint tint) {
    return fmt::format("[{},{}]", static_cast<int>(strong_ink(tint)), static_cast<int>(pale_ink(tint)));
  });
  fields.open("scaleSteps") << static_cast<int>(tint::scale_steps);

  const Readings depths = read_depths(view, scene);
  fields.column("depths", depths.of_state, [&](std::uint32_t value) { return depths.values[value].text; });
  fields.object("byDepth", [&](Fields& own) { write_colouring(depths, own); });
  if (view.shows_solution() && view.whole().solution().outcome == Solution::solved)
    fields.object("byGoal", [&](Fields& own) { write_colouring(read_ways_to_goal(view, scene), own); });

  std::vector<Readings> all =
      read_every_path(view, scene, most_tints / std::max<std::size_t>(scene.states.size(), 1));
  std::erase_if(all, [](const Readings& readings) { return !readings.differ(); });
  fields.objects("byVariables", all,
                 [](Fields& own, const Readings& readings) { write_colouring(readings, own); });
}

}  // namespace decant
