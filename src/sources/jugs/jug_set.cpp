#include "sources/jugs/jug_set.hpp"

#include <algorithm>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

// Leaves room to add up the levels of the most jugs allowed.
constexpr Level highest_level = UINT64_MAX / limits::jugs;

Decimal::Units gcd(Decimal::Units a, Decimal::Units b) { return b == 0 ? a : gcd(b, a % b); }

Jugs checked(Jugs jugs) {
  const std::size_t count = jugs.capacities.size();
  if (count == 0) fail(Error::bad_input, "give the capacity of at least one jug");
  if (count > limits::jugs) fail(Error::limit, "{} jugs are too many; use at most {}", count, limits::jugs);
  for (const Decimal capacity : jugs.capacities)
    if (capacity <= 0)
      fail(Error::bad_input, "a capacity must be more than zero, not {}", capacity.to_string());
  if (jugs.start.empty()) {
    jugs.start.resize(count);
    const auto largest = std::ranges::max_element(jugs.capacities);
    if (!jugs.tap) jugs.start[static_cast<std::size_t>(largest - jugs.capacities.begin())] = *largest;
  }
  if (jugs.start.size() != count)
    fail(Error::bad_input, "the start has {} for {}", counted(jugs.start.size(), "amount"),
         counted(count, "jug"));
  for (std::size_t jug = 0; jug < count; ++jug)
    if (jugs.start[jug] < 0 || jugs.start[jug] > jugs.capacities[jug])
      fail(Error::bad_input, "the start puts {} in a jug that holds from 0 to {}",
           jugs.start[jug].to_string(), jugs.capacities[jug].to_string());
  jugs.unit = valid_utf8(trim(jugs.unit));
  return jugs;
}

std::string name_of(const std::vector<Decimal>& capacities, std::size_t jug) {
  std::string name = capacities[jug].to_string();
  if (std::ranges::count(capacities, capacities[jug]) == 1) return name;
  const auto before = std::count(capacities.data(), capacities.data() + jug, capacities[jug]);
  if (before >= 26) name += static_cast<char>('a' + before / 26 - 1);
  return name + static_cast<char>('a' + before % 26);
}

}  // namespace

JugSet::JugSet(const Jugs& puzzle) : rules(checked(puzzle)) {
  for (const auto* amounts : {&rules.capacities, &rules.start})
    for (const Decimal value : *amounts) step = Decimal::from_units(gcd(step.units(), value.units()));
  for (std::size_t jug = 0; jug < rules.capacities.size(); ++jug) {
    if (rules.capacities[jug].units() / step.units() > highest_level)
      fail(Error::limit, "the jug of {} holds more than {} steps of {}; use coarser amounts",
           rules.capacities[jug].to_string(), grouped(highest_level), step.to_string());
    capacities.push_back(static_cast<Level>(rules.capacities[jug].units() / step.units()));
    start.push_back(static_cast<Level>(rules.start[jug].units() / step.units()));
    names.push_back(name_of(rules.capacities, jug));
    std::ranges::replace(variables.emplace_back("jug" + names.back()), '.', '_');
  }
  bytes = {size(), std::ranges::max(capacities) <= std::numeric_limits<JugBytes::Narrow>::max()};
}

std::optional<Level> JugSet::level(Decimal amount) const {
  if (amount.units() % step.units() != 0 || amount.units() / step.units() > UINT64_MAX) return {};
  return static_cast<Level>(amount.units() / step.units());
}

std::string JugSet::with_unit(Decimal amount) const {
  return rules.unit.empty() ? amount.to_string() : amount.to_string() + ' ' + rules.unit;
}

Level JugSet::water() const { return std::accumulate(start.begin(), start.end(), Level{0}); }

}  // namespace decant
