#include "core/pattern.hpp"
#include "fuzz.hpp"
#include "sources/jugs/amounts.hpp"

// The first line is the capacities, and the rest a pattern.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  return fuzz::run(data, size, [](const std::string& text) {
    const std::string first = text.substr(0, text.find('\n'));
    const std::string pattern = text.substr(first.size());
    Words(pattern).found_in(first);
    const Jugs jugs{.capacities = exact_amounts(parse_amounts(first, "capacities"), "capacities"),
                    .tap = text.size() % 2 == 0};
    for (const Decimal amount : jugs.capacities) fuzz::require(Decimal::parse(amount.to_string()) == amount);
    const StateSpace space = explore(jug_model(jugs), {.max_states = 200});
    const Solution solution = solve(space, {pattern});
    fuzz::require(solution.steps.empty() != solution.reason.empty());
  });
}
