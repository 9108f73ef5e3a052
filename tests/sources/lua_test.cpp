#include "helpers.hpp"

namespace decant::test {

TEST_CASE("the example puzzles have their published answers", "[sources]") {
  struct Known {
    std::string name;
    std::map<std::string, std::string> params;
    StateId states;
    int cost;
    std::string count;  // empty where none is published
  };
  for (const Known& known : std::vector<Known>{{"wolf-goat-cabbage", {}, 10, 7, "2"},
                                               {"missionaries", {}, 16, 11, "4"},
                                               {"bridge-and-torch", {}, 30, 17, ""},
                                               {"hanoi", {}, 27, 7, "1"},
                                               {"hanoi", {{"discs", "7"}}, 2187, 127, "1"},
                                               {"sliding", {}, 360, 21, "4"},
                                               {"sliding", {{"rows", "3"}}, 181'440, 31, ""},
                                               {"klotski", {}, 25'955, 116, ""},
                                               {"racy-lock", {}, 13, 4, "4"}}) {
    INFO(known.name);
    const StateSpace space = explore_example(known.name, {.params = known.params});
    const Solution solution = solve(space);
    CHECK(space.states() == known.states);
    CHECK(solution.cost == known.cost);
    CHECK((known.count.empty() || solution.count == known.count));
  }
  CHECK(solve(explore_example("racy-lock", {.params = {{"atomic", "True"}}})).outcome ==
        Solution::unreachable);
}

TEST_CASE("jugs in Lua agree with the built-in model", "[sources]") {
  const std::string rules = R"(
    start = {}
    for i in ipairs(sizes) do start[i] = 0 end
    function moves(s, move)
      for i, size in ipairs(sizes) do
        if s[i] < size then move("fill", with(s, {[i] = size})) end
        if s[i] > 0 then move("empty", with(s, {[i] = 0})) end
        for j in ipairs(sizes) do
          local poured = math.min(s[i], sizes[j] - s[j])
          if i ~= j and poured > 0 then move("pour", with(s, {[i] = s[i] - poured, [j] = s[j] + poured})) end
        end
      end
    end)";
  Dice dice(2);
  for (int round = 0; round < 25; ++round) {
    const std::vector<int> sizes = dice.roll(dice.roll(1, 3), 1, 12);
    std::string list;
    for (const int size : sizes) list += fmt::format("{},", size);
    const std::string goal = std::to_string(dice.roll(1, 9));
    INFO(list << " goal " << goal);
    const StateSpace built_in = explore(jug_model(jugs_of(sizes)));
    const StateSpace scripted = explore_lua(fmt::format("sizes = {{{}}}{}", list, rules));
    CHECK(scripted.states() == built_in.states());
    CHECK(scripted.transitions() == built_in.transitions());
    CHECK(solve(scripted, {goal}).moves() == solve(built_in, {goal}).moves());
    CHECK(solve(scripted, {goal}).count == solve(built_in, {goal}).count);
  }
}

TEST_CASE("states compare by value", "[sources]") {
  const auto distinct = [](const std::string& list) {
    return explore_lua("starts = {" + list + "} function moves() end").states();
  };
  CHECK(distinct("2, 2.0, 4/2") == 1);
  CHECK(distinct("0, -0.0") == 1);
  CHECK(distinct("2, '2', {2}, true, 'true', 2.5") == 6);
  CHECK(distinct("{a=1, b={2}}, {b={2.0}, a=1}") == 1);
  CHECK(distinct("{1, 2, 3}, {[3]=3, [2]=2, [1]=1}") == 1);
  CHECK(distinct("{1, nil, 3}, {[3]=3, [1]=1}, {1, 3}") == 2);
  CHECK(distinct("{nil, 2}, {[2]=2}, {}, {{}}") == 3);
  CHECK(distinct("{[('k'):rep(50)]=1}, {[('kk'):rep(25)]=1}") == 1);
}

TEST_CASE("a whole float comes back as a float", "[sources]") {
  const StateSpace growing = explore_lua(R"(
    start = {n = {1.0}}
    function moves(s, move) if s.n[1] < 1e25 then move("grow", {n = {s.n[1] * 1000000}}) end end
    function goal(s) return s.n[1] >= 1e24 end)");
  CHECK(solve(growing).moves() == 4);
  CHECK(growing.label(1) == "n=(1000000)");
  CHECK(growing.model().json(growing.state(1)) == R"({"n": [1000000]})");

  // The form that is met first stays, and `allowed` sees each as it comes.
  const StateSpace mixed = explore_lua(R"(
    starts = {{2, 3.0}, {2.0, 3}, {-0.0, -2^63}, {5.0, 0}, {5, 0}}
    function moves(s, move) move("same", {s[1] * 1.0, s[2] // 1 | 0}) end
    function allowed(s) return s[1] ~= 5 or math.type(s[1]) == "integer" end
    function label(s) return s[1] .. " " .. s[2] end)");
  REQUIRE(mixed.states() == 3);
  CHECK(mixed.label(0) == "2 3.0");
  CHECK(mixed.label(1) == "-0.0 -9.2233720368548e+18");
  CHECK(mixed.label(2) == "5 0");
}

TEST_CASE("a list with gaps keeps its length", "[sources]") {
  for (const std::string list :
       {"{'a', nil, 'b'}", "{nil, nil, 3}", "{1, nil, nil, nil, 5, x = 1, y = 2}", "{[1] = 1, [3] = 1}",
        "{[3] = 1, [7] = 1}", "{[1] = 1, [2] = 1, [4] = 1}", "{1, 2, nil, 4, nil, nil}", "powers(40)"}) {
    INFO(list);
    const StateSpace space = explore_lua(fmt::format(R"(
      function powers(n) local set = {{}} for i = 0, n do set[1 << i] = true end return set end
      start = {{list = {}}}
      title = #start.list .. " " .. #start.list
      function moves() end
      function label(s) return #s.list .. " " .. #with(s).list end)",
                                                     list));
    CHECK(space.label(0) == space.model().about.title);
  }
}

TEST_CASE("inherited fields are part of a state, and methods are not", "[sources]") {
  for (const std::string heir : {"t", "with(t)", "with({}, t)", "setmetatable({}, {__index = t})"}) {
    INFO(heir);
    const StateSpace space = explore_lua(R"(
      start = {a = 0, b = 0}
      function moves(s, move)
        for _, key in ipairs {"a", "b"} do
          local t = setmetatable({[key] = 1}, {__index = s})
          move(key, )" + heir + R"()
        end
      end)");
    REQUIRE(space.states() == 4);
    CHECK(space.label(3) == "a=1, b=1");
  }
  const StateSpace counter = explore_lua(R"(
    local Base = {}
    Base.__index = Base
    local Counter = setmetatable({super = Base, __name = "Counter"}, Base)
    Counter.__index = Counter
    function Base:up() return setmetatable({n = (self.n + 1) % 3}, Counter) end
    start = {n = 0}
    function moves(s, move) move("up", setmetatable(s, Counter):up()) end)");
  REQUIRE(counter.states() == 3);
  CHECK(counter.label(2) == "n=2");
}

TEST_CASE("what would not come back is refused", "[sources]") {
  const auto refusal = [](const std::string& text) {
    return error_of([&] { explore_lua(text + " function moves() end"); });
  };
  check_error(refusal("start = {setmetatable({}, {__index = function() return 0 end})}"), "2:", "__index");
  check_error(refusal("start = setmetatable({}, {__len = function() return 2 end})"), "2:", "__len");
  check_error(refusal("start = {} setmetatable(start, {__index = start})"), "2:", "inherits from itself");
  check_error(refusal("start = {} setmetatable(start, {__index = {me = start}})"), "2:", "cycle");
  check_error(refusal("starts = {1, nil, 3}"), "2:", "starts[2] is nil");
  check_error(refusal("starts = {[1] = 1, [2] = 2, [9] = 3}"), "2:", "starts[3] is nil");
  check_error(refusal("starts = {1, other = 2}"), "2:", "no keys but");
  check_error(refusal("starts = {1, [0] = 2}"), "2:", "no keys but");
}

TEST_CASE("keys that differ read differently", "[sources]") {
  const StateSpace space = explore_lua(R"(
    starts = {
      {"a", ["1"] = "b", [true] = "c", ["true"] = "d"},
      {[0.5] = 1, ["0.5"] = 2, ['"0.5"'] = 3, ["01"] = 4, ["\xfe"] = 5, ["\xff"] = 6},
    }
    function moves() end)");
  CHECK(space.label(0) == R"(a, "1"=b, "true"=d, true=c)");
  CHECK(space.model().json(space.state(0)) == R"({"1": "a", "\"1\"": "b", "\"true\"": "d", "true": "c"})");
  CHECK(space.label(1) == R"(0.5=1, "\"0.5\""=3, "0.5"=2, 01=4, "\xfe"=5, "\xff"=6)");
}

TEST_CASE("a state gets a readable label, and is its own copy", "[sources]") {
  const StateSpace space = explore_lua(R"(
    start = {pegs = {{2, 1}, {}}, turn = "a", done = false}
    function moves(s, move)
      if s.done then return end
      local copy = with(s, {done = true})
      copy.pegs[1][1] = 9
      move("one", copy)
      copy.turn = "spoilt"
      move("two", with(s, {done = true}))
      s.turn = "spoilt"
    end)");
  REQUIRE(space.states() == 3);
  CHECK(space.label(0) == "done=false, pegs=((2, 1), ()), turn=a");
  CHECK(space.label(1) == "done=true, pegs=((9, 1), ()), turn=a");
  CHECK(space.label(2) == "done=true, pegs=((2, 1), ()), turn=a");
  CHECK(space.model().json(space.state(0)) == R"({"done": false, "pegs": [[2, 1], []], "turn": "a"})");
}

TEST_CASE("pairs, next and tostring are the same on every run", "[sources]") {
  const StateSpace space = explore_lua(R"(
    local t = {z = 1, a = 1, m = 1, [10] = 1, [2] = 1, [true] = 1}
    start = tostring(t) .. string.format(" %s %s ", t, print)
    for key in pairs(t) do start = start .. tostring(key) end
    for key in next, t do start = start .. tostring(key) end
    function moves() end)");
  CHECK(space.label(0) == "table table function 210amztrue210amztrue");
}

TEST_CASE("sorting keeps ties in order, and long walks stay quick", "[sources]") {
  const StateSpace space = explore_lua(R"(
    local items, keys, deep, count = {}, {}, {}, 0
    for i = 1, 30000 do items[i], keys["k" .. i] = i, true end
    table.sort(items, function(a, b) return a % 2 < b % 2 end)
    for key in next, keys do count = count + 1 end
    for _ = 1, 90 do deep = {deep, x = 1} end
    starts = {{items[1], items[2], items[30000], count, (next(keys, "k9998"))}, deep}
    function moves() end)");
  CHECK(space.label(0) == "(2, 4, 29999, 30000, k9999)");
  CHECK(space.states() == 2);
}

TEST_CASE("a mistake gets its line, its cause and the state at hand", "[sources]") {
  const auto mistake = [](const std::string& body) {
    return error_of([&] { explore_lua("start = {n = 1}\nfunction moves(s, move)\n" + body + "\nend"); });
  };
  check_error(mistake("move('a' 1)"), "2:3:", "expected");
  check_error(mistake("move('a', nil)"), "2:3:", "nil as the next state (in moves, at the state \"n=1\")");
  check_error(mistake("move('a', {print})"), "2:3:", "cannot hold a function");
  check_error(mistake("s.self = s move('a', s)"), "2:3:", "cycle");
  check_error(mistake("s.self = s with(s, {})"), "2:3:", "contains itself");
  check_error(mistake("move('a', 1, -2)"), "2:3:", "negative cost");
  check_error(mistake("move('a', 0/0)"), "2:3:", "NaN");
  check_error(mistake("move('a', 1, 1/0)"), "2:3:", "out of range");
  check_error(mistake("return {{n = 2}}"), "2:2:", "returned a list");
  check_error(mistake("error('stack overflow: the peg is full')"), "2:3:", "the peg is full");
  check_error(mistake("error({})"), "2:3:", "a table");
  check_error(mistake("return s.missing.field"), "2:3:", "missing");
  check_error(error_of([] { explore_lua("function moves() end"); }), "2:", "no global start");
  check_error(error_of([] { explore_lua("start = 1"); }), "2:", "no global function moves");
  check_error(error_of([] {
                explore_example("hanoi", {.params = {{"disks", "4"}}});
              }),
              "2:", "did you mean discs?");
  check_error(error_of([] {
                explore_example("hanoi", {.params = {{"discs", "2.5"}}});
              }),
              "2:", "whole number");
}

TEST_CASE("a puzzle can reach nothing outside", "[sources]") {
  for (const std::string name : {"io", "os", "require", "package", "debug", "load", "loadfile", "dofile",
                                 "coroutine", "('').dump", "math.random"})
    CHECK(explore_lua("start = type(" + name + ") function moves() end").label(0) == "nil");
  check_error(error_of([] { explore_lua("\x1bLua"); }), "2:", "binary");
  check_error(error_of([] { explore_lua("setmetatable({}, {__gc = print})"); }), "2:1:", "__gc");
}

TEST_CASE("pcall cannot outlast a limit", "[sources]") {
  check_error(error_of([] {
                explore_lua("while true do pcall(function() while true do end end) end", {.timeout = 0.1});
              }),
              "3:1:", "--timeout");
  check_error(error_of([] { explore_lua("while true do pcall(string.rep, 'x', 1 << 30) end"); }),
              "3:", "memory");
}

}  // namespace decant::test
