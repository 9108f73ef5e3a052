#include "base/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <numeric>

namespace decant {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost.back().back();
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string listed(const std::vector<std::string>& parts, std::string_view conjunction) {
  if (parts.size() < 2) return join(parts, "");
  return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), conjunction, parts.back());
}

std::string grouped(std::string_view digits) {
  std::string result;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) result += ',';
    result += digits[i];
  }
  return result;
}

std::string grouped(std::uint64_t number) { return grouped(std::to_string(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string valid_utf8(std::string_view text) {
  std::string result(text);
  if (utf8::is_valid(text.begin(), text.end())) return result;
  // The library throws on a sequence that the end of the text cuts short, so the text ends in a space.
  result = utf8::replace_invalid(result + ' ');
  result.pop_back();
  return result;
}

std::u32string code_points(std::string_view text) { return utf8::utf8to32(valid_utf8(text)); }

std::string to_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

std::string one_line(std::string text) {
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
  if (std::ranges::none_of(text, is_control)) return text;
  std::string result;
  for (const char c : text) {
    if (c == '\n') {
      result += result.ends_with(',') || result.ends_with(';') ? " " : ", ";
    } else if (c != '\r') {
      result += is_control(static_cast<unsigned char>(c)) ? ' ' : c;
    }
  }
  return result;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  return fmt::format("\"{}{}\"", one_line(valid_utf8(text.substr(0, longest))),
                     text.size() > longest ? "..." : "");
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names) {
  const std::string wanted = lower(typed.substr(0, 64));
  std::size_t least = wanted.size() <= 4 ? 2 : 3;
  const std::string* nearest = nullptr;
  for (const std::string& name : names) {
    std::size_t distance = edit_distance(wanted, lower(name.substr(0, 64)));
    if (wanted.size() > 4 && name.starts_with(wanted)) distance = std::min<std::size_t>(distance, 2);
    if (distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  return nearest == nullptr ? "" : fmt::format("; did you mean {}?", *nearest);
}

std::string hint_among(std::string_view typed, const std::vector<std::string>& names,
                       std::vector<std::string> choices) {
  constexpr std::size_t most_named = 16;
  const std::string hint = did_you_mean(typed, names);
  if (choices.size() > most_named) {
    choices.resize(most_named);
    choices.emplace_back("...");
  }
  return one_line(
      valid_utf8(fmt::format("{} Choose from {}", hint.empty() ? "." : hint, join(choices, ", "))));
}

void fail_unknown(std::string_view what, std::string_view typed, const std::vector<std::string>& names) {
  fail(Error::bad_input, "unknown {} {}{}", what, quote(typed), hint_among(typed, names, names));
}

}  // namespace decant
