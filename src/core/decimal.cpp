#include "decant/decimal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace decant {

Decimal::Decimal(double value) {
  constexpr double too_large = 1e19;
  std::optional<Decimal> exact;
  if (std::abs(value) < too_large) {
    const int whole_digits = std::abs(value) < 1 ? 0 : static_cast<int>(std::log10(std::abs(value))) + 1;
    exact = parse(fmt::format("{:.{}f}", value, std::max(0, places - whole_digits)));
  }
  if (!exact || (value != 0 && exact->units_ == 0))
    fail(Error::bad_input, "{} is out of range: a cost is 0, or from 1e-15 to below 1e19", value);
  *this = *exact;
}

std::optional<Decimal> Decimal::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string_view whole = text.substr(0, point);
  std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  if (whole.empty() && fraction.empty()) return {};
  if (!std::ranges::all_of(whole, is_digit) || !std::ranges::all_of(fraction, is_digit)) return {};
  while (whole.starts_with('0')) whole.remove_prefix(1);
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  if (whole.size() > 19 || fraction.size() > places) return {};

  Units units = 0;
  for (const char digit : whole) units = units * 10 + (digit - '0');
  for (std::size_t i = 0; i < places; ++i) units = units * 10 + (i < fraction.size() ? fraction[i] - '0' : 0);
  return from_units(negative ? -units : units);
}

std::string Decimal::to_string() const {
  if (units_ < 0) return '-' + from_units(-units_).to_string();
  // Every state's amounts pass through here, and most are small whole numbers, which need no 128-bit
  // division.
  if (const auto low = static_cast<std::uint64_t>(units_); low == units_ && low % one == 0)
    return std::to_string(static_cast<unsigned>(low / one));
  const Units whole = units_ / one;
  std::string text =
      whole <= UINT64_MAX ? fmt::to_string(static_cast<std::uint64_t>(whole)) : fmt::format("{}", whole);
  if (const auto fraction = static_cast<long long>(units_ - whole * one); fraction != 0) {
    text += fmt::format(".{:0{}}", fraction, places);
    text.erase(text.find_last_not_of('0') + 1);
  }
  return text;
}

void Decimal::overflow() { fail(Error::limit, "a total cost passes 1e23; use smaller costs"); }

}  // namespace decant
