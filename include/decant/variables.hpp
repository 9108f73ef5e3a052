#pragma once

#include <concepts>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

struct Variable;
using Variables = std::vector<Variable>;

/// What a variable holds. Sequences and records open into paths, such as `pegs[2][1]` and `lamp.colour`.
struct Value {
  enum Kind { word, number, truth, sequence, record, set };

  Value();
  Value(Kind of_kind, std::string written, Variables inner);
  Value(std::string_view characters);
  Value(const std::string& characters);
  Value(const char* characters);
  Value(double real);
  template <std::integral Whole>
  Value(Whole whole);
  /// A record.
  Value(Variables fields);
  /// A sequence, numbered from 1.
  template <std::ranges::range Items>
    requires(!std::convertible_to<Items, std::string_view> && !std::same_as<Items, Variables>)
  Value(const Items& items);

  static Value sequence_of(std::vector<Value> items);

  Kind kind = word;
  std::string text;  // the whole value as a reader sees it; a word's has no quotes
  Variables parts;   // a sequence's are named 1, 2, 3; a set's have no names
};

struct Variable {
  std::string name;
  Value value;
};

template <std::integral Whole>
Value::Value(Whole whole) {
  if constexpr (std::same_as<Whole, char>) {
    text = whole;
  } else if constexpr (std::same_as<Whole, bool>) {
    kind = truth;
    text = whole ? "true" : "false";
  } else {
    kind = number;
    text = std::to_string(whole);
  }
}

template <std::ranges::range Items>
  requires(!std::convertible_to<Items, std::string_view> && !std::same_as<Items, Variables>)
Value::Value(const Items& items) {
  std::vector<Value> values;
  if constexpr (std::ranges::sized_range<const Items>) values.reserve(std::ranges::size(items));
  for (const auto& item : items) values.emplace_back(item);
  *this = sequence_of(std::move(values));
}

}  // namespace decant
