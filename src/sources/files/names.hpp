#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "core/arena.hpp"
#include "core/numbering.hpp"

namespace decant {

/// A copy that lives as long as the arena.
inline std::string_view keep(Arena& arena, std::string_view text) {
  if (text.empty()) return "";
  auto* copy = static_cast<char*>(arena.allocate(text.size(), 1));
  return {copy, text.copy(copy, text.size())};
}

/// Numbers texts from 0, in the order in which they are first met.
class Names {
 public:
  explicit Names(Arena& arena) : arena_(arena) { integers_.max_load_factor(0.8F); }
  Names(const Names&) = delete;
  Names& operator=(const Names&) = delete;

  struct Numbered {
    std::uint32_t number;
    bool is_new;
  };
  Numbered add(std::string_view text) {
    const auto next = static_cast<std::uint32_t>(texts_.size());
    if (const auto whole = as_integer(text)) {
      if (const std::uint32_t number = number_integer(*whole, next); number != next) return {number, false};
    } else {
      const std::size_t hash = std::hash<std::string_view>{}(text);
      if (const auto known = numbers_.find(text, hash)) return {*known, false};
      numbers_.insert(next, hash);
    }
    texts_.push_back(keep(arena_, text));
    return {next, true};
  }
  bool has(std::string_view text) const {
    const auto whole = as_integer(text);
    return whole ? listed(*whole) != unlisted || integers_.contains(*whole)
                 : numbers_.find(text, std::hash<std::string_view>{}(text)).has_value();
  }

  std::string_view operator[](std::uint32_t number) const { return texts_[number]; }
  std::size_t size() const { return texts_.size(); }

 private:
  // Large files number their states. An integer is found in one cache miss, where a text takes three.
  using Integer = std::array<std::uint32_t, 2>;  // halves, which pack closer
  struct ScatterInteger {
    std::size_t operator()(Integer halves) const { return Scatter{}(std::bit_cast<std::uint64_t>(halves)); }
  };
  static std::optional<Integer> as_integer(std::string_view text) {
    constexpr std::size_t most_digits = 19;
    const bool is_negative = text.starts_with('-');
    text.remove_prefix(is_negative ? 1 : 0);
    if (text.empty() || text.size() > most_digits || (text.size() > 1 && text.front() == '0')) return {};
    std::uint64_t value = 0;
    for (const char digit : text) {
      if (!is_digit(digit)) return {};
      value = value * 10 + static_cast<std::uint64_t>(digit - '0');
    }
    if (value > INT64_MAX) return {};
    return std::bit_cast<Integer>(is_negative ? ~value : value);
  }

  // Most number them from 0 up, and a plain list of those stays in the cache four times as long.
  static constexpr std::uint32_t unlisted = UINT32_MAX;
  std::uint32_t listed(Integer halves) const {
    const auto whole = std::bit_cast<std::uint64_t>(halves);
    return whole < list_.size() ? list_[whole] : unlisted;
  }
  std::uint32_t number_integer(Integer halves, std::uint32_t next) {
    constexpr std::size_t least_list = 1 << 12;
    constexpr std::size_t most_places_a_name = 8;
    if (const std::uint32_t number = listed(halves); number != unlisted) return number;
    const auto whole = std::bit_cast<std::uint64_t>(halves);
    if (whole >= least_list + most_places_a_name * next)
      return integers_.try_emplace(halves, next).first->second;
    if (whole >= list_.size()) list_.resize(whole + 1, unlisted);
    const auto earlier = integers_.find(halves);
    return list_[whole] = earlier == integers_.end() ? next : earlier->second;
  }

  struct Matches {
    const std::vector<std::string_view>* texts;
    bool operator()(std::uint32_t number, std::string_view text) const { return (*texts)[number] == text; }
  };

  Arena& arena_;
  std::vector<std::string_view> texts_;
  Numbering<std::string_view, Matches> numbers_{{&texts_}};
  std::vector<std::uint32_t> list_;
  tsl::robin_map<Integer, std::uint32_t, ScatterInteger> integers_;
};

}  // namespace decant
