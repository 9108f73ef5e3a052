#include "core/patterns/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace decant {
namespace {

bool has_minus_sign(std::string_view label, std::string_view token) {
  const auto at = static_cast<std::size_t>(token.data() - label.data());
  return is_digit(token.front()) && at > 0 && label[at - 1] == '-' && (at == 1 || !is_word(label[at - 2]));
}

/// Whether a word or a number runs on across this place.
bool runs_across(std::string_view label, std::size_t at) {
  if (at == 0 || at == label.size()) return false;
  const auto is_point = [&](std::size_t i) {
    return label[i] == '.' && i > 0 && i + 1 < label.size() && is_digit(label[i - 1]) &&
           is_digit(label[i + 1]);
  };
  return (is_word(label[at - 1]) && is_word(label[at])) || is_point(at - 1) || is_point(at);
}

}  // namespace

std::string_view take_token(std::string_view& text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  std::size_t size = 0;
  while (size < text.size() &&
         (is_word(text[size]) || (text[size] == '.' && size > 0 && is_digit(text[size - 1]) &&
                                  size + 1 < text.size() && is_digit(text[size + 1]))))
    ++size;
  const std::string_view token = text.substr(0, std::max<std::size_t>(size, 1));
  text.remove_prefix(token.size());
  return token;
}

Words::Words(std::string_view pattern) {
  for (auto token = take_token(pattern); !token.empty(); token = take_token(pattern))
    tokens_.emplace_back(token);
}

bool Words::found_in(std::string_view label) const {
  const auto is_absent = [&](const std::string& token) {
    return label.find(token) == std::string_view::npos;
  };
  if (tokens_.empty() || std::ranges::any_of(tokens_, is_absent)) return false;
  std::string_view rest = label;
  for (auto first = take_token(rest); !first.empty(); first = take_token(rest)) {
    if (first != tokens_.front() || has_minus_sign(label, first)) continue;
    std::string_view ahead = rest;
    if (std::all_of(tokens_.begin() + 1, tokens_.end(),
                    [&](const std::string& token) { return take_token(ahead) == token; }))
      return true;
  }
  return false;
}

bool holds_exactly(std::string_view label, std::string_view text) {
  if (text.empty()) return label.empty();
  for (std::size_t at = label.find(text); at != std::string_view::npos; at = label.find(text, at + 1))
    if (!runs_across(label, at) && !runs_across(label, at + text.size()) &&
        !has_minus_sign(label, label.substr(at)))
      return true;
  return false;
}

}  // namespace decant
