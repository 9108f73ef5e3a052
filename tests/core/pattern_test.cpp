#include "core/patterns/words.hpp"
#include "helpers.hpp"

namespace decant::test {
namespace {

const std::string machine = R"dot(digraph {
  a [label="pc = idle\nn = 0\nm = 2\nq = <<>>\ns = {}"]
  b [label="pc = \"wait-queue\"\nn = 2\nm = 2\nq = <<1, 2>>\ns = {Commit, Abort}"]
  c [label="pc = on hold\nn = 10.0\nm = 2\nq = <<2>>\ns = 1..2"]
  "P || Q" [label="(4, 1)"]; 4 [label="!ack"]; far [label="pc = done"]
  a -> b -> c -> "P || Q" -> 4 -> c
})dot";

std::string matches(const std::string& pattern) {
  const StateSpace space = explore_dot(machine);
  const Solution solution = ask(space, {.lists = {pattern}});
  std::vector<std::string> ids;
  for (const StateId state : *solution.listed) ids.push_back(space.id(state));
  return join(ids, " ");
}

std::string slip(const std::string& pattern) {
  return error_of([&] { ask(explore_dot(machine), {.goals = {pattern}, .expects_unsolved = true}); });
}

}  // namespace

TEST_CASE("words are matched whole", "[core]") {
  const Words words("big=4");
  for (const char* label : {"big = 4", "/\\ big=4\n/\\ small=0", "(big =4)", "big = 4."})
    CHECK(words.found_in(label));
  for (const char* label : {"big = 40", "big = -4", "big = 4.5", "toobig = 4", ""})
    CHECK(!words.found_in(label));
  CHECK(!Words("4").found_in("x = -4"));
  CHECK(Words("4").found_in("3-4"));
}

TEST_CASE("a term has the first reading that fits", "[core]") {
  for (const auto& [pattern, ids] :
       std::initializer_list<std::pair<const char*, const char*>>{{"n > 1", "b c"},
                                                                  {"n==10", "c"},
                                                                  {"2 < n", "c"},
                                                                  {"pc = “idle”", "a"},
                                                                  {"m = 2, n = 0", "a"},
                                                                  {"q[m] = 2", "b"},
                                                                  {"s ~ {Abort}", "b"},
                                                                  {"!((4, 1)) && n # 2", "a c 4"},
                                                                  {"n >= m", "b c"},
                                                                  {"n = m", "b"},
                                                                  {"n != 2", "a c P || Q 4"},
                                                                  {"pc = wait-queue", "b"},
                                                                  {"pc = on hold", "c"},
                                                                  {"pc = \"idle\"", "a"},
                                                                  {"pc = done", ""},
                                                                  {"q = <<1,2>>", "b"},
                                                                  {"q[1] = 2", "c"},
                                                                  {"q = <<1", "b"},
                                                                  {"s = {Abort, Commit}", "b"},
                                                                  {"s = {2, 1}", "c"},
                                                                  {"s ~ Commit", "b"},
                                                                  {"s ~ m", "c"},
                                                                  {"n = 0 || n = 2 && m = 3", "a"},
                                                                  {"(n = 0 || n = 2) && !(pc = idle)", "b"},
                                                                  {"!n > 1 && m = 2", "a"},
                                                                  {"P || Q", "P || Q"},
                                                                  {"!ack", "4"},
                                                                  {"(4, 1)", "P || Q"},
                                                                  {"@4", "4"},
                                                                  {"\"4\"", "P || Q"},
                                                                  {"\"n = 1\"", ""},
                                                                  {"b || (c)", "b c"},
                                                                  {":cycle && !:end", ""},
                                                                  {":end", "c P || Q 4"}}) {
    INFO(pattern);
    CHECK(matches(pattern) == ids);
  }
}

TEST_CASE("a slip is refused, at its place and with the nearest spelling", "[core]") {
  for (const auto& [pattern, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"n = 0 && pcc = idle", "column 10: there is no variable \"pcc\"; did you mean pc?"},
           {"pc = Idle", "column 6: pc never is \"Idle\"; did you mean \"idle\"?"},
           {"pc != idel", "idle"},
           {"s = {Commit, abort}", "Abort"},
           {"q = <<1 2>>", "comma"},
           {"n = two", "values such as"},
           {"pc = idle|done", "||"},
           {"n =", "missing"},
           {"pc = wait", "wait-queue"},
           {"s ~ Comit", "Commit"},
           {"q[3] = 1", "q[1]"},
           {"pc > 3", "only numbers"},
           {"n < mm", "did you mean m?"},
           {"n = m + 1", "no arithmetic"},
           {"q = 1", "holds values such as"},
           {"n => 1", "a comparison is"},
           {"1 < n < 3", "a comparison is"},
           {"n = 1 and m = 2", "&&"},
           {"pc = idle or done", "&&"},
           {"n > <<1", "one whole value"},
           {"n = 1 &&", "empty"},
           {"@bb", "did you mean b?"},
           {"4", "@4"},
           {"idl", "did you mean idle?"},
           {":cylce", ":cycle"},
           {":trap", "no other goal"},
           {"!(n = 0", "bracket"},
           {"n = 0)", "bracket"}}) {
    INFO(pattern);
    check_error(slip(pattern), "2:", cause);
  }
  for (const char* fair :
       {"pc = jammed", "pc = \"Idle\"", "n = 7", "pc = 3", "\"jammed\"", "far", "pc = done"})
    CHECK(slip(fair) == "no error");
  check_error(error_of([] { solve(explore_lua("start = {open = true} function moves() end"), {"!open"}); }),
              "2:", "compare it");
}

TEST_CASE("a heading in a label hides its state from no comparison", "[core]") {
  const StateSpace space = explore_dot(
      R"dot(digraph { a [label="x = 1"]; b [label="Busy\nx = 5"]; c [label="S(x=7 y=2)"]; a -> b -> c })dot");
  CHECK(solve(space, {"x = 5"}).moves() == 1);
  CHECK(solve(space, {"x > 6 && y = 2"}).moves() == 2);
}

TEST_CASE("a boolean is compared only with a boolean", "[core]") {
  const StateSpace space = explore_dot(R"(digraph { a [label="ok = FALSE"] })");
  CHECK(solve(space, {"ok = TRUE"}).outcome == Solution::unreachable);
  for (const char* slipped : {"ok = true", "ok = TURE", "ok = 1"})
    check_error(error_of([&] { solve(space, {slipped}); }), "2:", "FALSE");
}

TEST_CASE("what is avoided is said to be", "[core]") {
  const StateSpace space = explore(dot_model({"a.dot", machine}), {.avoid = {"@c"}});
  CHECK(solve(space, {"n = 10"}).reason == "each goal that a move leads to is avoided");
  CHECK(solve(space, {"@4"}).reason == "none of the 2 states reachable while avoiding state c is a goal");
  CHECK(std::vector(space.notes().begin() + 1, space.notes().end()) ==
        std::vector<std::string>{"1 of the file's 6 states is unreachable and left out.",
                                 "2 of the file's 6 states are beyond what is avoided and left out.",
                                 "1 state is avoided."});

  const std::string puzzle =
      "start = {n = 0} function moves(s, move) move('add', {n = s.n + 1, late = s.n > 2 or nil}) end";
  const auto avoiding = [&](const std::string& pattern) {
    return explore(lua_model({"a.lua", puzzle}), {.avoid = {pattern}, .depth = 9});
  };
  CHECK(avoiding("late = true").states() == 4);
  CHECK(avoiding("!(n < 3)").states() == 3);
  check_error(error_of([&] { avoiding("laet = true"); }), "2:", "did you mean late?");
  check_error(error_of([&] { avoiding("m != 1"); }), "2:", "no variable");
}

}  // namespace decant::test
