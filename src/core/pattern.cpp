#include "core/pattern.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace decant {
namespace {

// Takes one word, number or punctuation mark off the front. A decimal point stays inside its number.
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

bool has_minus_sign(std::string_view label, std::string_view token) {
  const auto at = static_cast<std::size_t>(token.data() - label.data());
  return is_digit(token.front()) && at > 0 && label[at - 1] == '-' && (at == 1 || !is_word(label[at - 2]));
}

}  // namespace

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

Pattern::Pattern(const Model& model, std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view part : split(text, "&&")) {
    const std::string_view term = trim(part);
    if (term.empty()) fail(Error::bad_input, "the pattern {} is empty, or has an empty part", quote(text));
    if (lower(term) == ":dead-end") {
      dead_end = true;
      words.emplace_back("a dead end");
    } else if (term.size() > 1 && term.front() == '@') {
      ids.emplace_back(trim(term.substr(1)));
      words.push_back("state " + ids.back());
    } else {
      if (term.front() == ':' && !did_you_mean(term, {":dead-end"}).empty())
        fail(Error::bad_input, "unknown pattern {}; did you mean :dead-end?", quote(term));
      terms.emplace_back(term);
      tests.push_back(model.matcher(term));
      words.push_back(model.describe(term));
    }
  }
  description = one_line(valid_utf8(join(words, " and ")));
}

Pattern Pattern::on_states(const Model& model, std::string_view text, std::string_view option) {
  Pattern pattern(model, text);
  if (pattern.dead_end || !pattern.ids.empty())
    fail(Error::bad_input, "{} cannot take {}: @ID and :dead-end are for --goal and --focus", option,
         quote(text));
  return pattern;
}

std::string describe_any(const Model& model, const std::vector<std::string>& patterns) {
  std::string words;
  for (const std::string& text : patterns)
    words += (words.empty() ? "" : " or ") + Pattern(model, text).description;
  return words;
}

bool Pattern::holds(State state) const {
  return std::ranges::all_of(tests, [&](const StateTest& test) { return test(state); });
}

}  // namespace decant
