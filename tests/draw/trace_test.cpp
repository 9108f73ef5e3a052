#include "draw/figures.hpp"

namespace decant::test {
namespace {

std::vector<std::string> texts_in(const Section& section) {
  std::vector<std::string> texts;
  for (const Shape& shape : section.shapes)
    if (const auto* text = std::get_if<Text>(&shape.form)) texts.push_back(text->text);
  return texts;
}

StateSpace counter(int last) {
  return explore_lua(
      fmt::format(R"(start = {{ n = 0, odd = false, note = "the same in every one of these states" }}
    function moves(s, move)
      if s.n < {} then move("add", with(s, {{ n = s.n + 1, odd = not s.odd }})) else move("drop", with(s, {{ n = s.n - 2 }})) end
    end)",
                  last));
}

}  // namespace

TEST_CASE("a trace may come back to a state, beside the solution", "[draw]") {
  const StateSpace space = explore_dot(
      "digraph { a -> b [label=go]; b -> a [label=back]; b -> c [label=on]; a -> c [label=skip] }");
  const Solution solution = ask(space, {.goals = {"c"}, .trace = trace_steps("go; back; go; on")});
  const Figure figure = figure_of(space, solution);

  std::vector<std::pair<std::string, Badge>> badges;
  for (const Name& name : figure.arrangement.names)
    for (const Numbers& numbers : name.badges) badges.emplace_back(numbers.text, numbers.badge);
  std::ranges::sort(badges);
  CHECK(badges == decltype(badges){{"1", Badge::solution},
                                   {"1", Badge::detour},
                                   {"2", Badge::trace},
                                   {"3", Badge::trace},
                                   {"4", Badge::trace}});
  const auto heads_in = [&](Ink ink) {
    return std::ranges::count_if(figure.drawing.graph.shapes, [&](const Shape& shape) {
      return std::holds_alternative<Arrowhead>(shape.form) && shape.look.fill == ink;
    });
  };
  CHECK(heads_in(Ink::text) == 1);
  CHECK(heads_in(Ink::trace) == 3);
}

TEST_CASE("a trace's figure has every step and every changed value", "[draw]") {
  const StateSpace space = counter(300);
  const Solution solution = solve(space, {":cycle"});
  REQUIRE(solution.moves() + solution.loop.size() == 301);
  const Figure sheet = figure_of(space, solution, {.view = "path"});
  const Figure whole = figure_of(space, solution);
  for (const Section* section : {&sheet.drawing.graph, &whole.drawing.storyboard}) {
    const std::vector<std::string> texts = texts_in(*section);
    CHECK(std::ranges::count(texts, "n") == 302);
    CHECK(std::ranges::count(texts, "odd") == 301);
    CHECK(std::ranges::count(texts, "note") == 1);
  }
  CHECK(whole.scene.caption == "In every state, note = the same in every one of these states.");
}

TEST_CASE("a sheet runs on in columns to keep within a height", "[draw]") {
  const StateSpace space = counter(12);
  const Solution solution = solve(space, {"n = 12"});
  const Figure figure =
      figure_of(space, solution, {.view = "path", .width = 1280, .height = 480, .show = {"n", "odd"}});
  REQUIRE(figure.scene.is_sheet);
  CHECK(std::ranges::count(texts_in(figure.drawing.graph), "n") == 13);
  CHECK(std::ranges::count(texts_in(figure.drawing.graph), "note") == 0);
  for (const Shape& shape : figure.drawing.graph.shapes)
    if (const auto* card = std::get_if<Rect>(&shape.form))
      CHECK((card->box.low.x >= 0 && card->box.high.x <= 1280 && card->box.high.y <= 480));
}

}  // namespace decant::test
