#include "core/values/changes.hpp"
#include "core/values/notation.hpp"
#include "helpers.hpp"

namespace decant::test {
namespace {

std::string variables_as_json(const Variables& variables) {
  return JsonPieces().text_of([&](JsonWriter& json) { write_variables(json, variables); });
}

std::string vars_of(std::string_view label) { return variables_as_json(read_variables(label)); }

std::string first_vars(std::unique_ptr<Model> model) {
  return variables_as_json(explore(std::move(model), {.depth = 0}).variables(0));
}

}  // namespace

TEST_CASE("a label's variables open into paths", "[core]") {
  CHECK(vars_of("/\\ r = [ a |-> \"x, y\",\n      b |-> <<1, <<TRUE>>>> ]\n/\\ f = (e1 :> -2 @@ 0 :> "
                "1..3)\n/\\ s = {1,\n  2}") ==
        R"({"r.a": "x, y", "r.b[1]": 1, "r.b[2][1]": true, "f.e1": -2, "f[0]": "1..3", "s": "{1, 2}"})");
  CHECK(vars_of("a=1.50, b=(x, ()), c={k=007}\npc = wait-queue") ==
        R"j({"a": 1.5, "b[1]": "x", "b[2]": "()", "c.k": 7, "pc": "wait-queue"})j");
  CHECK(vars_of("(p.x = 1, p.y = 2)") == R"({"p.x": 1, "p.y": 2})");
  for (const char* label : {"idle", "s0\nx = 1", "x = 1 y = 2", "x = (1", "x == 1", "(0, 6)", ""})
    CHECK(vars_of(label) == "{}");
}

TEST_CASE("every source has variables", "[core]") {
  CHECK(first_vars(jug_model({.capacities = {5, 1.5, 5}, .start = {1, 0.5, 0}})) ==
        R"({"jug5a": 1, "jug1_5": 0.5, "jug5b": 0})");
  const auto in_lua = [](const std::string& text) {
    return first_vars(lua_model({"a.lua", text + " function moves() end"}));
  };
  CHECK(in_lua("start = { pegs = {{2, 1}, {}}, up = true } function label() return '' end") ==
        R"j({"pegs[1][1]": 2, "pegs[1][2]": 1, "pegs[2]": "()", "up": true})j");
  CHECK(in_lua("start = 'AB' variables = { 'its own' }") == R"({"state": "AB"})");
  CHECK(in_lua("start = { 7, torch = false }") == R"({"torch": false, "state[1]": 7})");
  CHECK(in_lua("start = 'AB' function variables(s) return { first = s:sub(1, 1) } end") ==
        R"({"first": "A"})");
  CHECK(first_vars(dot_model({"a.dot", "digraph { subgraph cluster_on { a [label=\"x = 1\"] } }"})) ==
        R"({"x": 1, "cluster": "on"})");
  CHECK(first_vars(graph_model(
            {"a.json",
             R"({"nodes": [{"id": 1, "goal": true, "at": [1, "<\n"], "depth": 2}], "edges": []})"})) ==
        R"({"at[1]": 1, "at[2]": "\u003c\n", "depth": 2})");
  CHECK(first_vars(graph_model(
            {"a.json", R"({"nodes": [{"id": 1, "x": 1, "vars": {"q[1]": "a"}}], "edges": []})"})) ==
        R"({"q[1]": "a"})");
}

TEST_CASE("a C++ puzzle has variables, and a goal may be a predicate", "[core]") {
  Puzzle<int> puzzle{.start = 0,
                     .moves = [](int n, const auto& move) { move("add", (n + 3) % 10); },
                     .label = [](int n) { return std::string(static_cast<std::size_t>(n), '*'); }};
  puzzle.variables = [](int n) -> Variables {
    return {{"n", n},
            {"odd", n % 2 == 1},
            {"near", std::vector{n - 1, n + 1}},
            {"size", Variables{{"word", n > 4 ? "big" : "small"}}}};
  };
  const StateSpace space = explore(puzzle, {.avoid = {"near[2] = 8"}});
  CHECK(space.states() == 9);
  CHECK(solve(space, {"size.word = big && odd = true"}).moves() == 3);
  CHECK(solve(space, [&](StateId state) { return value_of<int>(space, state) == 2; }).moves() == 4);
}

TEST_CASE("a sequence changes whole when its length does", "[core]") {
  const Variables before = read_variables("q = <<1, 2>>, r = <<1, 2>>, same = 0, gone = 1");
  const Variables after = read_variables("q = <<1, 3>>, r = <<1>>, same = 0, new = \"\"");
  std::vector<std::string> told;
  for (const Change& change : changes_between(before, after))
    told.push_back(change.path + ' ' + change.before + ' ' + change.after);
  CHECK(join(told, "; ") == "q[2] 2 3; r <<1, 2>> <<1>>; new (none) \"\"; gone 1 (none)");
  const Change grown =
      changes_between(read_variables("s = {first of two long members, gone}"),
                      read_variables("s = {second of two long members, first of two long members}"))
          .front();
  CHECK(grown.before + grown.after == "{…, gone}{…, second of two long members}");
  CHECK(JsonPieces().text_of([&](JsonWriter& json) { write_changes(json, before, after); }) ==
        R"({"q[2]": 3, "new": "", "gone": null, "r[2]": null})");
}

}  // namespace decant::test
