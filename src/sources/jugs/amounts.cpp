#include "sources/jugs/amounts.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "decant/sources.hpp"

namespace decant {
namespace {

/// The usual symbol for a unit of volume, or nothing if this word is none.
std::string_view unit_symbol(std::string_view word) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 13> units{{
      {"L", " l litre liter ltr \u2113 "},
      {"mL", " ml millilitre milliliter "},
      {"cL", " cl centilitre centiliter "},
      {"dL", " dl decilitre deciliter "},
      {"hL", " hl hectolitre hectoliter "},
      {"cc", " cc "},
      {"gal", " gal gallon "},
      {"qt", " qt quart "},
      {"pt", " pt pint "},
      {"oz", " oz ounce floz "},
      {"cup", " cup "},
      {"kg", " kg "},
      {"g", " g "},
  }};
  std::string name = lower(word);
  if (name.size() > 2 && name.ends_with('s')) name.pop_back();
  for (const auto& [symbol, names] : units)
    if (names.find(' ' + name + ' ') != std::string_view::npos) return symbol;
  return {};
}

std::string_view without_brackets(std::string_view text) {
  text = trim(text);
  for (const std::string_view pair : {"()", "[]"})
    if (text.starts_with(pair[0]) && text.ends_with(pair[1])) return trim(text.substr(1, text.size() - 2));
  return text;
}

class AmountReader {
 public:
  AmountReader(std::string_view text, std::string_view what)
      : whole_(text), rest_(without_brackets(text)), what_(what) {}

  TypedAmounts read() {
    bool bare_comma = false;  // between digits, as a decimal comma would be
    bool spaced = false;
    for (;;) {
      read_amount();
      if (rest_.empty()) break;
      const bool after_digit = is_digit(*(rest_.data() - 1));
      const std::string_view gap = take([](char c) { return is_space(c) || c == ','; });
      if (gap.empty()) refuse(fmt::format("expected a comma or a space before {}", quote(rest_)));
      if (std::ranges::count(gap, ',') > 1) refuse("an amount is missing between two commas");
      if (gap != ",") spaced = true;
      if (gap == "," && after_digit && !rest_.empty() && is_digit(rest_.front())) bare_comma = true;
    }
    if (bare_comma && spaced)
      refuse("the commas could separate jugs or mark decimals; write 1.5 2.5 for decimals, or 1 5 2 5");
    return typed_;
  }

 private:
  template <class Test>
  std::string_view take(Test test) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, test));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void read_amount() {
    if (rest_.empty()) refuse("an amount is missing");
    if (rest_.front() == '_') {
      rest_.remove_prefix(1);
      typed_.values.emplace_back();
      return;
    }
    const std::string_view number =
        take([](char c) { return is_digit(c) || c == '.' || c == '-' || c == '+'; });
    if (number.empty()) refuse(fmt::format("{} is not a number", quote(rest_)));
    const auto value = Decimal::parse(number);
    if (!value)
      refuse(fmt::format("{} is not a decimal number of at most 19 digits and 15 places", quote(number)));
    if (*value < 0) refuse(fmt::format("{} is less than zero", quote(number)));
    typed_.values.emplace_back(value);
    read_unit();
  }

  void read_unit() {
    if (trim(rest_).empty() || !is_letter(trim(rest_).front())) return;
    take(is_space);
    const std::string_view word = take(is_letter);
    const std::string_view symbol = unit_symbol(word);
    if (symbol.empty())
      refuse(
          fmt::format("{} is neither a number nor a known unit; name other units with --unit", quote(word)));
    if (!typed_.unit.empty() && typed_.unit != symbol)
      refuse(fmt::format("it mixes the units {} and {}; convert to one", typed_.unit, symbol));
    typed_.unit = symbol;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    fail(Error::bad_input, "cannot read {} {}: {}", what_, quote(whole_), cause);
  }

  std::string_view whole_;
  std::string_view rest_;
  std::string_view what_;
  TypedAmounts typed_;
};

}  // namespace

TypedAmounts parse_amounts(std::string_view text, std::string_view what) {
  return AmountReader(text, what).read();
}

std::vector<Decimal> exact_amounts(const TypedAmounts& typed, std::string_view what) {
  std::vector<Decimal> amounts;
  for (const auto& value : typed.values) {
    if (!value) fail(Error::bad_input, "{} cannot hold _; give every amount", what);
    amounts.push_back(*value);
  }
  return amounts;
}

void require_unit(const TypedAmounts& typed, std::string_view unit) {
  if (!typed.unit.empty() && typed.unit != unit_symbol(unit))
    fail(Error::bad_input, "the units {} and {} are mixed; convert to one", typed.unit, quote(unit));
}

Jugs typed_jugs(std::string_view capacities, const std::optional<std::string>& start,
                const std::optional<std::string>& unit) {
  const TypedAmounts sizes = parse_amounts(capacities, "the capacities");
  Jugs jugs{.capacities = exact_amounts(sizes, "the capacities")};
  jugs.unit = unit.value_or(sizes.unit.empty() ? jugs.unit : sizes.unit);
  require_unit(sizes, jugs.unit);
  if (start) {
    const TypedAmounts levels = parse_amounts(*start, "the start");
    require_unit(levels, jugs.unit);
    jugs.start = exact_amounts(levels, "the start");
  }
  return jugs;
}

}  // namespace decant
