#include "sources/jugs/jug_pattern.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace decant {
namespace {

Decimal sum(const std::vector<Decimal>& amounts) {
  return std::accumulate(amounts.begin(), amounts.end(), Decimal());
}

bool different_jugs_hold(JugBytes bytes, State state, const std::vector<Level>& levels) {
  const std::size_t jugs = bytes.jugs;
  std::uint64_t used = 0;
  for (const Level level : levels) {
    std::size_t jug = 0;
    while (jug < jugs && (bytes.level_in(state, jug) != level || (used >> jug & 1U) != 0)) ++jug;
    if (jug == jugs) return false;
    used |= std::uint64_t{1} << jug;
  }
  return true;
}

}  // namespace

bool is_jug_pattern(std::string_view term) {
  if (term.find_first_of("<>~!|&:@\"") != std::string_view::npos || term.starts_with("((")) return false;
  const std::size_t equals = term.find('=');
  if (equals == std::string_view::npos) return term.find("jug") == std::string_view::npos;
  return !term.starts_with('(') && !did_you_mean(trim(term.substr(0, equals)), {"total", "has"}).empty();
}

JugPattern::JugPattern(const JugSet& jugs, std::string_view text) : jugs_(jugs) {
  std::string_view list = text;
  const std::size_t equals = text.find('=');
  if (equals != std::string_view::npos) {
    const std::string word = lower(trim(text.substr(0, equals)));
    if (word != "total" && word != "has") fail_unknown("kind of pattern", word, {"total", "has"});
    form_ = word == "total" ? total : has;
    list.remove_prefix(equals + 1);
  }
  const TypedAmounts typed = parse_amounts(list, "the pattern");
  require_unit(typed, jugs.rules.unit);
  values_ = typed.values;
  if (form_ == each_jug && values_.size() == 1 && jugs.size() > 1) form_ = has;
  if (form_ != each_jug) exact_amounts(typed, "the pattern " + quote(text));

  if (form_ == total && values_.size() != 1)
    fail(Error::bad_input, "the pattern {} needs one amount; write decimals with a point", quote(text));
  if (values_.size() > jugs.size() || (form_ == each_jug && values_.size() != jugs.size()))
    fail(Error::bad_input, "the pattern {} has {} for {}", quote(text), counted(values_.size(), "amount"),
         counted(jugs.size(), "jug"));
}

std::vector<Decimal> JugPattern::amounts() const {
  std::vector<Decimal> given;
  for (const auto& value : values_)
    if (value) given.push_back(*value);
  return given;
}

StateTest JugPattern::matcher() const {
  std::vector<Level> levels;
  for (const Decimal amount : amounts()) {
    const auto level = jugs_.level(amount);
    if (!level) return [](State) { return false; };
    levels.push_back(*level);
  }
  const JugBytes bytes = jugs_.bytes;
  if (form_ == has) return [bytes, levels](State state) { return different_jugs_hold(bytes, state, levels); };
  if (form_ == total)
    return [bytes, wanted = levels.front()](State state) {
      Level water = 0;
      for (std::size_t jug = 0; jug < bytes.jugs; ++jug) water += bytes.level_in(state, jug);
      return water == wanted;
    };
  std::vector<std::size_t> places;
  for (std::size_t jug = 0; jug < values_.size(); ++jug)
    if (values_[jug]) places.push_back(jug);
  return [bytes, levels, places](State state) {
    for (std::size_t i = 0; i < places.size(); ++i)
      if (bytes.level_in(state, places[i]) != levels[i]) return false;
    return true;
  };
}

std::string JugPattern::describe() const {
  std::vector<std::string> parts;
  parts.reserve(values_.size());
  for (const auto& value : values_)
    parts.push_back(!value ? "_" : form_ == each_jug ? value->to_string() : jugs_.with_unit(*value));
  if (form_ == each_jug) return '(' + join(parts, ", ") + ')';
  if (form_ == total) return parts.front() + " in all";
  return listed(parts) + (parts.size() == 1 ? " in any jug" : " in different jugs");
}

std::string JugPattern::why_too_much() const {
  std::vector<Decimal> capacities = jugs_.rules.capacities;
  std::vector<Decimal> wanted = amounts();
  if (form_ == total)
    return wanted.front() > sum(capacities) ? "the jugs hold at most " + jugs_.with_unit(sum(capacities))
                                            : "";
  if (form_ == each_jug) {
    for (std::size_t jug = 0; jug < values_.size(); ++jug)
      if (const Decimal amount = values_[jug].value_or(0); amount > capacities[jug])
        return fmt::format("the {} jug cannot hold {}", jugs_.with_unit(capacities[jug]),
                           jugs_.with_unit(amount));
    return {};
  }
  std::ranges::sort(capacities, std::greater<>());
  std::ranges::sort(wanted, std::greater<>());
  for (std::size_t i = 0; i < wanted.size(); ++i)
    if (wanted[i] > capacities[i])
      return i == 0 ? "no jug can hold " + jugs_.with_unit(wanted[i])
                    : fmt::format("only {} can hold {}", counted(i, "jug"), jugs_.with_unit(wanted[i]));
  return {};
}

std::string JugPattern::why_water_differs() const {
  const Decimal water = jugs_.amount(jugs_.water());
  const Decimal wanted = sum(amounts());
  if (!jugs_.rules.tap && wanted > water)
    return "without a tap there is never more than " + jugs_.with_unit(water);
  if (!jugs_.rules.drain && wanted < water && (form_ == total || amounts().size() == jugs_.size()))
    return "without a drain there is never less than " + jugs_.with_unit(water);
  return {};
}

std::string JugPattern::why_unmatched() const {
  if (std::string reason = why_too_much(); !reason.empty()) return reason;
  if (std::string reason = why_water_differs(); !reason.empty()) return reason;
  const std::vector<Decimal> wanted = amounts();
  for (const Decimal amount : wanted)
    if (!jugs_.level(amount)) return "every amount is a multiple of " + jugs_.step.to_string();

  bool all_part_full = form_ != total && wanted.size() == jugs_.size();
  for (std::size_t jug = 0; all_part_full && jug < wanted.size(); ++jug) {
    const auto& capacities = jugs_.rules.capacities;
    const bool full =
        form_ == has ? std::ranges::count(capacities, wanted[jug]) > 0 : wanted[jug] == capacities[jug];
    all_part_full = wanted[jug] != 0 && !full;
  }
  return all_part_full ? "every move leaves some jug empty or full" : "";
}

}  // namespace decant
