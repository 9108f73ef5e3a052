#include <sstream>

#include "decant/decant.hpp"
#include "helpers.hpp"

namespace decant::test {

TEST_CASE("a program reports on typed jugs through the public API alone", "[core]") {
  const StateSpace space = explore(jug_model(typed_jugs("3 gal, 5 gal", "0 5")));
  const Solution solution = solve(space, {"2"});
  const auto report = [&](const ReportOptions& options) {
    std::ostringstream text;
    Output(space, solution).report(text, options);
    return text.str();
  };
  CHECK(report({}) ==
        "Jugs of 3 gal and 5 gal: 16 states, 58 transitions\n"
        "Goal 2 gal in any jug: 1 move\n"
        "\n"
        "   start      (0, 5)\n"
        "1  pour 5\u21923   (3, 2)\n");
  CHECK(report({.colour = true}).starts_with("\x1b[1mJugs"));
  CHECK(report({.files = {"a.svg"}}).ends_with("\nWrote a.svg\n"));
  CHECK(report({.json = true, .stats = analyse(space, solution)}).find(R"("stats": {"layers": [1, 3,)") !=
        std::string::npos);
}

TEST_CASE("a slip in a pattern is found before exploring", "[core]") {
  const auto jugs = jug_model({.capacities = {4, 7}});
  CHECK_NOTHROW(check_patterns(*jugs, {"0,6 || total=9"}));
  check_error(error_of([&] { check_patterns(*jugs, {"6", "4 && 1,2,3"}); }), "2:", "3 amounts for 2 jugs");
}

TEST_CASE("an extension names its format", "[core]") {
  CHECK(format_for("gv") == "dot");
  CHECK(format_for("mmd") == "mermaid");
  CHECK(format_for("txt").empty());
  for (const std::string& format : all_choices().formats) CHECK(!format_for(format).empty());
}

}  // namespace decant::test
