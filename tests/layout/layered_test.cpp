#include "layout/layered/layered.hpp"

#include "helpers.hpp"
#include "layout/layered/pack.hpp"

namespace decant::test {
namespace {

Sizes random_sizes(Dice& dice) {
  Sizes sizes;
  const int states = dice.roll(2, 14);
  for (int state = 0; state < states; ++state)
    sizes.states.push_back({{{dice.roll(20, 90) * 1.0, dice.roll(12, 50) * 1.0}, 8},
                            static_cast<std::uint32_t>((state + 2) / 3),
                            state == 0});
  for (int i = dice.roll(1, 2 * states); i > 0; --i) {
    const LineSize line{static_cast<std::uint32_t>(dice.roll(0, states - 1)),
                        static_cast<std::uint32_t>(dice.roll(0, states - 1)),
                        {dice.roll(4, 60) * 1.0, dice.roll(1, 3) * 6.5}};
    const auto is_same = [&](const LineSize& other) {
      return other.from == line.from && other.to == line.to;
    };
    if (std::ranges::none_of(sizes.lines, is_same)) sizes.lines.push_back(line);
  }
  return sizes;
}

std::uint64_t count_crossings(const Layering& layering) {
  std::uint64_t crossings = 0;
  for (const Segment& a : layering.segments)
    for (const Segment& b : layering.segments)
      if (layering.layer_of[a.upper] == layering.layer_of[b.upper] &&
          layering.row_of[a.upper] < layering.row_of[b.upper] &&
          layering.row_of[a.lower] > layering.row_of[b.lower])
        ++crossings;
  return crossings;
}

}  // namespace

TEST_CASE("a row is packed nearest to what is wanted", "[layout]") {
  const std::vector<Packed> row{{0, 1, 5, 5}, {0, 3, 5, 5}, {100, 1, 5, 5}};
  CHECK(pack(row, -50, 200) == std::vector{-7.5, 2.5, 100.0});
  CHECK(pack(row, 0, 50) == std::vector{5.0, 15.0, 45.0});
  CHECK(pack(row, 0, 10) == std::vector{-5.0, 5.0, 15.0});
}

TEST_CASE("the search counts its crossings truly, and layers for names add none", "[layout]") {
  Dice dice(12);
  std::uint64_t total = 0;
  for (int round = 0; round < 40; ++round) {
    const Sizes sizes = random_sizes(dice);
    const Layering layering = search(sizes, {}, {});
    CHECK(count_crossings(layering) == layering.crossings);
    CHECK(count_crossings(with_name_layers(sizes, layering)) == layering.crossings);
    CHECK(layering.count(0) == 1);
    total += layering.crossings;
  }
  CHECK(total > 0);
}

TEST_CASE("a layout from sizes alone keeps every box apart", "[layout]") {
  Dice dice(13);
  for (int round = 0; round < 80; ++round) {
    INFO("round " << round);
    const Sizes sizes = random_sizes(dice);
    const bool by_rank = round % 3 == 0;
    const Layering layering = by_rank ? layer_by_rank(sizes, Lanes::all) : search(sizes, {}, {});
    const Geometry geometry =
        finish(sizes, {},
               draft(sizes, layering, {},
                     {.flow = round % 2 == 0 ? Flow::down : Flow::across, .keeps_layers = by_rank}));
    std::vector<Box> boxes;
    for (std::size_t state = 0; state < sizes.states.size(); ++state)
      boxes.push_back(Box::around(geometry.centres[state], sizes.states[state].outline.half).grown(-2));
    for (const std::optional<NameSpot>& name : geometry.names) boxes.push_back(name.value().box);
    std::size_t overlaps = 0;
    for (std::size_t a = 0; a < boxes.size(); ++a)
      for (std::size_t b = 0; b < a; ++b) overlaps += boxes[a].overlaps(boxes[b]) ? 1 : 0;
    CHECK(overlaps == 0);
    CHECK(std::ranges::all_of(boxes, [&](const Box& box) { return geometry.bounds.contains(box); }));
  }
}

}  // namespace decant::test
