// A large Lua puzzle is expanded by two interpreters. Whatever it keeps between calls, the graph must be that
// of one.
#include "helpers.hpp"

namespace decant::test {
namespace {

// An `allowed` keeps a puzzle to one interpreter.
constexpr const char* alone = "\nfunction allowed() return true end";

/// A tree of 20,000 numbers, in which `name` names each move after `before` has run.
std::string tree(const std::string& top, const std::string& before, const std::string& name) {
  return fmt::format(R"({}
    start = 1
    function moves(n, move)
      {}
      for child = 2 * n, math.min(2 * n + 1, 20000) do move({}, child) end
    end)",
                     top, before, name);
}

std::string outcome_of(const std::string& puzzle, const ExploreOptions& options = {}) {
  std::string printed;
  std::string graph;
  const std::string error = error_of([&] {
    const LuaOptions lua{.print = [&](std::string_view line) { printed.append(line) += ' '; }};
    const StateSpace space = explore(lua_model({"puzzle.lua", puzzle}, lua), options);
    graph = render(space, solve(space), "csv");
    for (MoveId move = 0; move < space.model().moves.size(); ++move) graph += space.model().moves[move].name;
  });
  return error + printed + graph;
}

}  // namespace

TEST_CASE("two interpreters give the graph of one", "[sources]") {
  for (const std::string& puzzle : {
           tree("", "", "'to ' .. child % 97"),
           tree("calls = 0", "if n > 5000 then calls = calls + 1 end", "'call ' .. calls"),
           tree("local flag = false", "if n > 5000 then flag = not flag end", "tostring(flag)"),
           tree("local seen = {{}}", "if n % 4999 == 0 then seen[1][#seen[1] + 1] = n end",
                "'seen ' .. #seen[1]"),
           tree("", "if n == 7000 then math.pi = 3 elseif n == 7003 then math.pi = 4 * math.atan(1) end",
                "math.pi"),
           tree("local t = setmetatable({}, {__index = {x = 1}})",
                "if n == 7000 then getmetatable(t).__index.x = 2 end", "t.x"),
           tree("local word = ('ab'):rep(20000):gmatch('.')", "local w = n > 6000 and word() or '-'", "w"),
           tree("local step = pairs({'a', 'b', 'c'}) local t = {'a', 'b', 'c'}",
                "local w = n % 6007 == 0 and select(2, step(t)) or '-'", "w"),
           tree("print('loading')", "if n % 3001 == 0 then print(n) end", "'move'"),
           tree("", "if n >= 7900 then error('no ' .. n) end", "'move'"),
           tree("local calls = 0", "if n > 7890 then calls = calls + 1 end assert(calls < 10, 'no 7900')",
                "'move'"),
           tree("", "if n % 50 == 0 then pcall(move, 'never ' .. n, print) end", "'move'"),
       }) {
    INFO(puzzle);
    const std::string expected = outcome_of(puzzle + alone);
    CHECK((expected.size() > 200'000 || expected.find("no 7900") != std::string::npos));
    CHECK((outcome_of(puzzle) == expected));
  }
}

TEST_CASE("two interpreters agree on new keys and on exact forms", "[sources]") {
  const std::string puzzle = R"(
    start = {n = 1, half = 2.0}
    function moves(s, move)
      for child = 2 * s.n, math.min(2 * s.n + 1, 20000) do
        move("half " .. s.half, {n = child, half = child % 3 == 0 and child / 1 or child, ["k" .. child // 1500] = true})
      end
      move("home", start)
    end)";
  CHECK((outcome_of(puzzle) == outcome_of(puzzle + alone)));
  CHECK((outcome_of(puzzle, {.depth = 13}) == outcome_of(puzzle + alone, {.depth = 13})));
  check_error(outcome_of(puzzle, {.max_states = 9000}), "3:", "more than 9,000 states");
}

TEST_CASE("two interpreters give tau the number that one gives it", "[sources]") {
  for (int first = 2500; first < 9000; first += 500) {
    const std::string puzzle =
        tree("", "", fmt::format("n < {} and 'a' or child % 2 == 0 and 'secret' or 'z'", first));
    CHECK(outcome_of(puzzle, {.hide_moves = {"secret"}}).ends_with("asecretztau"));
  }
}

TEST_CASE("an endless loop ends at the timeout, whichever interpreter meets it", "[sources]") {
  for (const int state : {3000, 7000, 7900})
    check_error(error_of([&] {
                  explore_lua(tree("", fmt::format("while n == {} do end", state), "'move'"),
                              {.timeout = 0.1});
                }),
                "3:", fmt::format("at the state \"{}\"", state));
}

}  // namespace decant::test
