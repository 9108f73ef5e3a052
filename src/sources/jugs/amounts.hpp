#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/decimal.hpp"

namespace decant {

/// Amounts as someone typed them. One that is missing was typed as `_`.
struct TypedAmounts {
  std::vector<std::optional<Decimal>> values;
  std::string unit;  // empty if none was typed
};

/// Reads a list such as `4 7`, `4L, 7L` or `(_, 6)`. `what` names it in errors.
TypedAmounts parse_amounts(std::string_view text, std::string_view what);

/// The amounts, none of which may be `_`.
std::vector<Decimal> exact_amounts(const TypedAmounts& typed, std::string_view what);

/// Throws unless the amounts were typed in this unit, or in none.
void require_unit(const TypedAmounts& typed, std::string_view unit);

}  // namespace decant
