#include "helpers.hpp"

namespace decant::test {
namespace {

std::string ids_along(const StateSpace& space, const std::vector<TraceStep>& steps) {
  const Solution solution = ask(space, {.trace = steps});
  std::vector<std::string> ids;
  for (const Step& step : solution.trace->steps) ids.push_back(space.id(step.state));
  return join(ids, " ");
}

}  // namespace

TEST_CASE("a step is a move's name or a pattern", "[core]") {
  const StateSpace space =
      explore_dot(R"(digraph { a, z [class=start]; a -> b [label="go → on"]; a -> b [label=run]
    b -> c [label=pick]; b -> d [label=pick]; d -> a; z -> b [label=run]; z -> z [label=stay] })");
  const auto along = [&](const std::string& text) { return ids_along(space, trace_steps(text)); };
  CHECK(along("Go->on; d; a ;") == "a b d a");
  CHECK(along("z; run; pick && c") == "z b c");
  check_error(error_of([&] { along("run"); }), "2:", "begin the trace with its start");
  check_error(error_of([&] { along("a; b"); }), "2:", "fits 2 moves");
  check_error(error_of([&] { along("a; run; pcik"); }),
              "2:", "step 2 of the trace, \"pcik\", fits no move from \"b\". On offer: pick to c; pick to d");
  check_error(error_of([&] { along("a; run; c; a"); }), "2:", "none leaves");
  check_error(error_of([&] {
                ids_along(space, read_trace({"t", "z\r\n\r\nstay\r\nfly\r\n"}));
              }),
              "2:4:", "fly");
}

TEST_CASE("TLC's error trace is followed by its states", "[core]") {
  const StateSpace space = explore_dot(R"(digraph DiskGraph { 1 [label="/\\ x = 0\n/\\ s = {}", style=filled]
    2 [label="/\\ x = 1\n/\\ s = {}"]; 3 [label="/\\ x = 1\n/\\ s = {\"a\", \"b\"}"]; 1 -> 2; 1 -> 3; 1 -> 3; 3 -> 2; 2 -> 3 })");
  const std::string printed = R"(Error: Temporal properties were violated.
Error: The following behavior constitutes a counter-example:

State 1: <Initial predicate>
/\ s = {}
/\ x = 0

State 2: <Add(1) line 8, col 8 to line 9, col 20 of module M>
/\ s = { "b",
  "a" }
/\ x = 1

State 3: <Drop line 11, col 8 to line 12, col 20 of module M>
/\ s = {}
/\ x = 1

)";
  CHECK(ids_along(
            space,
            read_trace(
                {"t",
                 printed +
                     "Back to state 2: <Add(1) line 8, col 8 to line 9, col 20 of module M>\n3 states"})) ==
        "1 3 2 3");
  CHECK(ids_along(space, read_trace({"t", printed + "State 4: Stuttering\n"})) == "1 3 2");
  check_error(error_of([&] { read_trace({"t", printed + printed}); }), "2:", "one whole error trace");
}

}  // namespace decant::test
