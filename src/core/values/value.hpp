#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "decant/variables.hpp"

namespace decant {

inline bool is_compound(const Value& value) { return value.kind >= Value::sequence; }
/// Whether it has paths within it.
inline bool opens(const Value& value) { return value.kind != Value::set && !value.parts.empty(); }

/// Wide enough for any 64-bit integer.
std::optional<long double> parse_number(std::string_view text);
std::optional<long double> number_in(const Value& value);

/// Numbers as numbers, words by their text, and records and sets in any order.
bool are_equal(const Value& a, const Value& b);
/// Adds a text that equal values of one kind share, and no others.
void append_key(const Value& value, std::string& key);

/// Its text, or a pair of quotes for an empty word.
std::string_view shown(const Value& value);
/// A number or a truth as such, and anything else as a string.
std::string as_json(const Value& value);

}  // namespace decant
