#pragma once

#include <compare>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace decant {

/// An exact number with 15 decimal places, for amounts and costs: 0.1 + 0.2 equals 0.3.
class Decimal {
 public:
  __extension__ using Units = __int128;
  static constexpr int places = 15;
  static constexpr long long one = 1'000'000'000'000'000;

  constexpr Decimal() = default;
  template <std::integral Whole>
  constexpr Decimal(Whole whole) : units_(static_cast<Units>(whole) * one) {}
  /// Rounds to 15 significant digits. Throws on NaN, on 10^19 or more, and on what would round to zero.
  Decimal(double value);

  static constexpr Decimal from_units(Units units) {
    Decimal result;
    result.units_ = units;
    return result;
  }
  /// Reads `12`, `-0.5` or `.5`, with at most 19 digits before the point and 15 after it.
  static std::optional<Decimal> parse(std::string_view text);

  constexpr Units units() const { return units_; }
  double to_double() const { return static_cast<double>(units_) / one; }
  std::string to_string() const;

  /// Throws rather than wrap around.
  friend Decimal operator+(Decimal a, Decimal b) {
    if (__builtin_add_overflow(a.units_, b.units_, &a.units_)) overflow();
    return a;
  }
  friend constexpr auto operator<=>(const Decimal&, const Decimal&) = default;

 private:
  [[noreturn]] static void overflow();
  Units units_ = 0;
};

}  // namespace decant
