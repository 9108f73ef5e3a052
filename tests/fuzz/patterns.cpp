#include "fuzz.hpp"
#include "sources/jugs/amounts.hpp"

namespace {

using namespace decant;

constexpr const char* machine = R"dot(digraph {
  a [label="x = 0\nq = <<>>\npc = idle"]; b [label="x = 2\nq = <<1, [k |-> {a}]>>\npc = \"on hold\""]; c [label="(4, 1)"]
  a -> b [label=go]; b -> c [label="a→b"]; c -> a; c -> "!d" [label=go] })dot";

void ask_machine(const std::string& pattern) {
  static const StateSpace space = explore(dot_model({"a.dot", machine}));
  const auto is_refused = [](auto action) {
    try {
      action();
    } catch (const Error&) {
      return true;
    }
    return false;
  };
  is_refused([&] { ask(space, {.trace = trace_steps(pattern)}); });
  is_refused([&] { ask(space, {.trace = read_trace({"trace", pattern})}); });
  is_refused([&] { ask(space, {.goal_moves = {pattern}}); });
  Solution solution;
  if (is_refused([&] { solution = ask(space, {.goals = {pattern}, .lists = {pattern}}); })) return;
  fuzz::require(solution.listed->empty() == solution.steps.empty());
}

}  // namespace

// The first line is the capacities, and the rest a pattern.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::run(data, size, [](const std::string& text) {
    const std::string first = text.substr(0, text.find('\n'));
    const std::string pattern = text.substr(first.size());
    ask_machine(pattern);
    const Jugs jugs{.capacities = exact_amounts(parse_amounts(first, "capacities"), "capacities"),
                    .tap = text.size() % 2 == 0};
    for (const Decimal amount : jugs.capacities) fuzz::require(Decimal::parse(amount.to_string()) == amount);
    const StateSpace space = explore(
        jug_model(jugs), {.avoid = text.size() % 3 == 0 ? std::vector{pattern} : std::vector<std::string>(),
                          .max_states = 200});
    const Solution solution = solve(space, {pattern});
    fuzz::require(solution.steps.empty() != solution.reason.empty());
  });
}
