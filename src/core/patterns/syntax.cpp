#include "core/patterns/syntax.hpp"

#include "base/text.hpp"

namespace decant {
namespace {

/// The place of the quote that closes this one, or this one's own.
std::size_t through_quote(std::string_view text, std::size_t at) {
  for (std::size_t end = at + 1; end < text.size(); end += text[end] == '\\' ? 2 : 1)
    if (text[end] == '"') return end;
  return at;
}

/// Likewise for a bracket.
std::size_t through_group(std::string_view text, std::size_t at) {
  std::size_t depth = 0;
  for (std::size_t end = at; end < text.size(); ++end) {
    if (text[end] == '"') end = through_quote(text, end);
    if (text[end] == '(') ++depth;
    if (text[end] == ')' && --depth == 0) return end;
  }
  return at;
}

}  // namespace

std::vector<std::string_view> split_pattern(std::string_view text, std::string_view joint) {
  std::vector<std::string_view> parts;
  std::size_t begin = 0;
  bool opens_term = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(joint)) {
      parts.push_back(trim(text.substr(begin, at - begin)));
      begin = at + joint.size();
    }
    if (begin > at || rest.starts_with("&&") || rest.starts_with("||")) {
      at = begin > at ? begin - 1 : at + 1;
      opens_term = true;
      continue;
    }
    if (rest.front() == '"') at = through_quote(text, at);
    if (rest.front() == '(' && opens_term) at = through_group(text, at);
    opens_term = opens_term && (is_space(rest.front()) || rest.front() == '!');
  }
  parts.push_back(trim(text.substr(begin)));
  return parts;
}

std::optional<std::string_view> ungrouped(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('(') || through_group(text, 0) != text.size() - 1) return {};
  return trim(text.substr(1, text.size() - 2));
}

}  // namespace decant
