#pragma once

#include <functional>
#include <span>
#include <string>

#include "sources/input.hpp"

namespace decant {

struct JsonField {
  std::string key;
  std::string text;  // a string's characters, or any other value as JSON in one spelling
  bool is_string = false;

  bool is_null() const { return !is_string && text == "null"; }
};

/// An object's members.
struct JsonRecord {
  std::span<const JsonField> fields;

  /// Null if there is no such member, or its value is null.
  const JsonField* find(std::string_view key) const;
  const JsonField* find_even_null(std::string_view key) const;
};

/// Streams an object of the usual shape: under each key a plain value, a record, or a list of records.
/// A plain value arrives as a record of one field, with an empty key. Keys that `wants` declines are skipped.
void read_json_records(Input& input, const std::function<bool(std::string_view key)>& wants,
                       const std::function<void(std::string_view key, JsonRecord record)>& take);

}  // namespace decant
