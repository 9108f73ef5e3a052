#include <numeric>

#include "helpers.hpp"
#include "sources/jugs/amounts.hpp"

namespace decant::test {
namespace {

std::vector<Decimal> amounts_in(std::string_view text) {
  return exact_amounts(parse_amounts(text, "a list"), "a list");
}

std::vector<std::string> patterns_in(std::string_view cell) {
  const std::vector<std::string_view> words =
      cell == "-" ? std::vector<std::string_view>() : split(cell, " ");
  return {words.begin(), words.end()};
}

std::vector<int> levels_of(const StateSpace& space, StateId state) {
  std::vector<int> levels;
  for (const Decimal amount : amounts_in(space.label(state)))
    levels.push_back(static_cast<int>(amount.to_double()));
  return levels;
}

// Plays a move by its name alone, on jugs of different sizes.
std::vector<int> play(std::vector<int> levels, const std::vector<int>& capacities, std::string_view move) {
  const auto jug = [&](std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(capacities, std::stoi(std::string(name))) -
                                    capacities.begin());
  };
  const std::vector<std::string_view> words = split(move, " ");
  const std::vector<std::string_view> names = split(words[1], "\u2192");
  const std::size_t first = jug(names[0]);
  if (words[0] != "pour") {
    levels[first] = words[0] == "fill" ? capacities[first] : 0;
    return levels;
  }
  for (const std::size_t second = jug(names[1]); levels[first] > 0 && levels[second] < capacities[second];
       --levels[first])
    ++levels[second];
  return levels;
}

}  // namespace

TEST_CASE("jug puzzles have their known answers", "[sources]") {
  const std::string table = read_source(PROJECT_ROOT "/tests/data/jugs.txt").text;
  std::size_t rows = 0;
  for (const std::string_view line : split(trim(table), "\n")) {
    if (line.starts_with('#')) continue;
    INFO(line);
    const std::vector<std::string_view> cell = split(line, " | ");
    const Jugs jugs{.capacities = amounts_in(cell[0]),
                    .start = amounts_in(cell[1]),
                    .tap = cell[2].starts_with("tap"),
                    .drain = cell[2].ends_with("drain"),
                    .cost = cell[5] == "poured"  ? Jugs::poured
                            : cell[5] == "drawn" ? Jugs::drawn
                                                 : Jugs::moves};
    const StateSpace space = explore(jug_model(jugs), {.avoid = patterns_in(cell[4])});
    const Solution solution = solve(space, patterns_in(cell[3]));
    const bool solved = solution.outcome == Solution::solved;
    CHECK(std::to_string(space.states()) == cell[6]);
    CHECK(std::to_string(space.transitions()) == cell[7]);
    CHECK((solved ? std::to_string(solution.moves()) : "-") == cell[8]);
    CHECK((solved ? solution.cost.to_string() : "-") == cell[9]);
    CHECK(solution.count.value_or("-") == cell[10]);
    CHECK(solution.steps.empty() == !solved);
    CHECK(solution.reason.empty() == solved);
    ++rows;
  }
  CHECK(rows == 148);
}

TEST_CASE("random jugs obey arithmetic, and their solutions replay", "[sources]") {
  Dice dice(1);
  for (int round = 0; round < 150; ++round) {
    std::vector<int> capacities = dice.roll(dice.roll(2, 4), 1, 14);
    std::ranges::sort(capacities);
    capacities.erase(std::unique(capacities.begin(), capacities.end()), capacities.end());
    if (capacities.size() < 2) continue;
    const int wanted = dice.roll(1, 16);
    const StateSpace space = explore(jug_model(jugs_of(capacities)));
    const Solution solution = solve(space, {std::to_string(wanted)});
    INFO(space.model().about.title << ", goal " << wanted);

    const int divisor = std::accumulate(capacities.begin(), capacities.end(), 0, std::gcd<int, int>);
    int all = 1;
    int inside = 1;
    for (const int capacity : capacities) {
      all *= capacity / divisor + 1;
      inside *= capacity / divisor - 1;
    }
    CHECK(space.states() == static_cast<StateId>(all - inside));
    CHECK(space.model().about.least_states == space.states());
    CHECK((solution.outcome == Solution::solved) == (wanted % divisor == 0 && wanted <= capacities.back()));

    std::size_t skips = 0;
    for (StateId state = 0; state < space.states(); ++state)
      space.for_each_arc(
          state, [&](const Arc& arc) { skips += space.depth(arc.to) > space.depth(arc.from) + 1 ? 1 : 0; });
    CHECK(skips == 0);

    std::vector<int> levels(capacities.size());
    for (const Step& step : solution.steps) {
      if (step.move != no_move) levels = play(levels, capacities, space.model().moves[step.move].name);
      CHECK(levels == levels_of(space, step.state));
    }
    CHECK((solution.steps.empty() || std::ranges::count(levels, wanted) > 0));
  }
}

TEST_CASE("amounts are read as people type them", "[sources]") {
  for (const char* text :
       {"4 7", "4,7", "4, 7", "4L 7L", "4l,7l", " (4, 7) ", "[4 7]", "4 litres 7 Liters", "4.0 07", "4 ,7"})
    CHECK(amounts_in(text) == std::vector<Decimal>{4, 7});
  for (const auto& [text, cause] : {std::pair("1,5 2,5", "decimals"),
                                    {"4L 7gal", "mixes the units"},
                                    {"4,,7", "missing"},
                                    {"4,", "missing"},
                                    {"1e9", "known unit"},
                                    {"-3", "less than zero"},
                                    {"1.2.3", "not a decimal"},
                                    {"99999999999999999999", "19 digits"},
                                    {"_ 4", "cannot hold _"}}) {
    const char* typed = text;
    check_error(error_of([&] { amounts_in(typed); }), "2:", cause);
  }
}

TEST_CASE("decimals are exact, and equal jugs are told apart", "[sources]") {
  const StateSpace tenths = explore(jug_model({.capacities = {0.1, 0.2, 0.3}, .cost = Jugs::drawn}));
  CHECK(solve(tenths, {"0.1,0.2,0"}).cost.to_string() == "0.3");
  const StateSpace twins = explore(jug_model(jugs_of({5, 5})));
  CHECK(twins.model().moves[solve(twins, {"0,5"}).steps[1].move].name == "fill 5b");
  CHECK(explore(jug_model({.capacities = {4, 7}, .loops = true})).transitions() == 22 * 6);
  CHECK(
      explore(jug_model({.capacities = amounts_in("200000000000000001 100000000000000000 100000000000000000"),
                         .tap = false,
                         .drain = false}))
          .states() == 4);
}

TEST_CASE("an impossible goal gets a reason from arithmetic", "[sources]") {
  const auto reason = [](const Jugs& jugs, const std::string& goal) {
    return solve(explore(jug_model(jugs)), {goal}).reason;
  };
  CHECK(reason(jugs_of({6, 9}), "4") == "every amount is a multiple of 3");
  CHECK(reason(jugs_of({4, 7}), "1,1") == "every move leaves some jug empty or full");
  CHECK(reason(jugs_of({4, 7}), "8") == "no jug can hold 8 L");
  CHECK(reason(jugs_of({4, 7}), "5,_") == "the 4 L jug cannot hold 5 L");
  CHECK(reason(jugs_of({4, 7}), "total=12") == "the jugs hold at most 11 L");
  CHECK(reason({.capacities = {8, 5, 3}, .tap = false, .drain = false}, "4,0,0") ==
        "without a drain there is never less than 8 L");
}

}  // namespace decant::test
