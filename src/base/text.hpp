#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "decant/error.hpp"

namespace decant {

template <class... Args>
[[noreturn]] void fail(Error::Kind kind, fmt::format_string<Args...> format, Args&&... args) {
  throw Error(kind, fmt::format(format, std::forward<Args>(args)...));
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool is_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
std::string lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "a, b and c".
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");

/// "1,274".
std::string grouped(std::uint64_t number);
std::string grouped(std::string_view digits);
/// "1 state", "1,274 states".
std::string counted(std::uint64_t number, std::string_view noun);

/// Replaces what is not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view text);
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view text);
/// For a terminal: lines joined by commas, other control characters replaced.
std::string one_line(std::string text);
/// A user's text for a message: on one line, shortened, in quotes.
std::string quote(std::string_view text);

/// Swapping two neighbours counts as one edit, since it is one slip of the fingers.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// "; did you mean X?" for the nearest of the names, or nothing if none is near.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

/// The same or a full stop, and then " Choose from " with the first few of the choices.
std::string hint_among(std::string_view typed, const std::vector<std::string>& names,
                       std::vector<std::string> choices);

template <class Table>
std::vector<std::string> names_of(const Table& table) {
  std::vector<std::string> names;
  names.reserve(std::size(table));
  for (const auto& row : table) names.emplace_back(row.name);
  return names;
}

[[noreturn]] void fail_unknown(std::string_view what, std::string_view typed,
                               const std::vector<std::string>& names);

/// The row with this name, in any letter case, or null.
template <class Table>
auto row_named(const Table& table, std::string_view typed) -> decltype(&*std::begin(table)) {
  const std::string name = lower(trim(typed));
  for (const auto& row : table)
    if (row.name == name) return &row;
  return nullptr;
}

/// The row with this name, or an error that lists the names.
template <class Table>
const auto& find_row(const Table& table, std::string_view what, std::string_view typed) {
  if (const auto* row = row_named(table, typed)) return *row;
  fail_unknown(what, typed, names_of(table));
}

}  // namespace decant
