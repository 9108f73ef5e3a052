#include "core/values/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/escape.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

bool are_equal_parts(const Variable& a, const Variable& b) {
  return a.name == b.name && are_equal(a.value, b.value);
}

}  // namespace

Value::Value() = default;
Value::Value(Kind of_kind, std::string written, Variables inner)
    : kind(of_kind), text(std::move(written)), parts(std::move(inner)) {}
Value::Value(std::string_view characters) : text(valid_utf8(characters)) {}
Value::Value(const std::string& characters) : Value(std::string_view(characters)) {}
Value::Value(const char* characters) : Value(std::string_view(characters)) {}
Value::Value(double real) : kind(std::isnan(real) ? word : number), text(fmt::to_string(real)) {}

Value::Value(Variables fields) : kind(record), text("{"), parts(std::move(fields)) {
  for (const Variable& field : parts)
    text.append(&field == parts.data() ? "" : ", ").append(field.name).append("=").append(shown(field.value));
  text += '}';
}

Value Value::sequence_of(std::vector<Value> items) {
  Value whole(sequence, "(", {});
  whole.parts.reserve(items.size());
  for (Value& item : items) {
    whole.text.append(whole.parts.empty() ? "" : ", ").append(shown(item));
    whole.parts.push_back({std::to_string(whole.parts.size() + 1), std::move(item)});
  }
  whole.text += ')';
  return whole;
}

std::optional<long double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t whole = 0;
  if (const auto [end, fault] = std::from_chars(text.begin(), text.end(), whole);
      fault == std::errc() && end == text.end())
    return static_cast<long double>(whole);
  // A state may well be called "nan" or "inf".
  if (std::ranges::none_of(text, is_digit)) return {};
  double real = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), real);
  return fault == std::errc() && end == text.end() && std::isfinite(real) ? std::optional<long double>(real)
                                                                          : std::nullopt;
}

std::optional<long double> number_in(const Value& value) {
  if (value.kind != Value::number) return {};
  return parse_number(value.text).value_or(value.text.starts_with('-') ? -HUGE_VALL : HUGE_VALL);
}

bool are_equal(const Value& a, const Value& b) {
  if (a.kind == Value::number && b.kind == Value::number) return number_in(a) == number_in(b);
  if (!is_compound(a) || !is_compound(b)) return a.text == b.text;
  if (a.parts.size() != b.parts.size()) return false;
  if (a.kind == b.kind && a.kind != Value::sequence)
    return std::ranges::is_permutation(a.parts, b.parts, are_equal_parts);
  if (a.kind == Value::record || b.kind == Value::record)
    return std::ranges::equal(a.parts, b.parts, are_equal_parts);
  // Lua writes a sequence in the braces of a set.
  return std::ranges::equal(a.parts, b.parts, are_equal, &Variable::value, &Variable::value);
}

void append_key(const Value& value, std::string& key) {
  const auto append = [](std::string_view text, std::string& to) {
    to.append(std::to_string(text.size())).append(1, ':').append(text);
  };
  if (!is_compound(value)) {
    const bool is_plain = value.kind != Value::number || value.text == "0" ||
                          (!value.text.starts_with('0') && std::ranges::all_of(value.text, is_digit));
    constexpr int every_digit = 21;
    // Adding zero takes the sign off a negative one.
    return is_plain ? append(value.text, key)
                    : append(fmt::format("{:.{}g}", *number_in(value) + 0.0L, every_digit), key);
  }
  std::vector<std::string> parts(value.parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    append(value.parts[i].name, parts[i]);
    append_key(value.parts[i].value, parts[i]);
  }
  std::ranges::sort(parts);
  key.append("{").append(join(parts, "")).append("}");
}

std::string_view shown(const Value& value) {
  return value.text.empty() ? "\"\"" : std::string_view(value.text);
}

std::string as_json(const Value& value) {
  if (value.kind == Value::truth) return lower(value.text);
  if (value.kind != Value::number) return escape::json(value.text);
  const std::string_view digits = std::string_view(value.text).substr(value.text.starts_with('-') ? 1 : 0);
  if (!digits.empty() && std::ranges::all_of(digits, is_digit) &&
      (digits.size() == 1 || digits.front() != '0'))
    return value.text;
  const auto number = parse_number(value.text);
  return number ? fmt::to_string(static_cast<double>(*number)) : escape::json(value.text);
}

}  // namespace decant
