#include "core/values/notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "core/values/paths.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr std::string_view conjunct = "/\\ ";
constexpr int deepest = 100;                     // past which a value is a word
constexpr std::int64_t longest_interval = 1000;  // that is taken for the set of its members

std::size_t closing_quote(std::string_view text, std::size_t at) {
  const char mark = text[at];
  for (++at; at < text.size(); at += text[at] == '\\' ? 2 : 1)
    if (text[at] == mark) return at;
  return none;
}

/// The first place outside all quotes and brackets where `stops` holds, or else the end.
/// `none` if a quote or bracket before that has no partner.
template <class Stops>
std::size_t find_outside(std::string_view text, Stops stops) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (is_word(c)) continue;
    if (depth == 0 && stops(text.substr(at))) return at;
    const bool is_doubled = (c == '<' || c == '>') && at + 1 < text.size() && text[at + 1] == c;
    if (is_doubled) ++at;
    if (c == '"') at = closing_quote(text, at);
    if (at == none) return none;
    if (c == '(' || c == '[' || c == '{' || (c == '<' && is_doubled)) ++depth;
    if ((c == ')' || c == ']' || c == '}' || (c == '>' && is_doubled)) && depth-- == 0) return none;
  }
  return depth == 0 ? text.size() : none;
}

std::size_t find_outside(std::string_view text, std::string_view mark) {
  return find_outside(
      text, [&](std::string_view rest) { return rest.front() == mark.front() && rest.starts_with(mark); });
}

/// TLC breaks a long value over lines.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (std::size_t end = text.find('\n'); end != none; end = text.find('\n')) {
    line.append(trim(text.substr(0, end))).append(" ");
    text = trim(text.substr(end));
  }
  return line.append(text);
}

Value read_at(std::string_view text, int depth);

struct Brackets {
  std::string_view open, close, separator, arrow;
  Value::Kind keyless;
};
constexpr std::array<Brackets, 6> all_brackets{{
    {"<<", ">>", ",", "", Value::sequence},
    {"[", "]", ",", "|->", Value::sequence},
    {"(", ")", "@@", ":>", Value::word},
    {"(", ")", ",", "=", Value::sequence},
    {"{", "}", ",", ":", Value::word},
    {"{", "}", ",", "=", Value::set},
}};

std::optional<Value> read_within(std::string_view text, const Brackets& brackets, int depth) {
  std::string_view rest =
      trim(text.substr(brackets.open.size(), text.size() - brackets.open.size() - brackets.close.size()));
  const bool has_keys = !brackets.arrow.empty() && find_outside(rest, brackets.arrow) < rest.size();
  if (!has_keys && brackets.keyless == Value::word) return {};
  std::vector<std::pair<std::string_view, std::string_view>> items;
  while (!rest.empty()) {
    const std::size_t end = find_outside(rest, brackets.separator);
    const std::string_view item = rest.substr(0, end);
    const std::size_t arrow = has_keys ? find_outside(item, brackets.arrow) : 0;
    if (end == none || (has_keys && arrow >= item.size())) return {};
    items.emplace_back(item.substr(0, arrow), item.substr(has_keys ? arrow + brackets.arrow.size() : 0));
    rest = trim(rest.substr(std::min(end + brackets.separator.size(), rest.size())));
  }
  Value whole(has_keys ? Value::record : brackets.keyless, on_one_line(text), {});
  whole.parts.reserve(items.size());
  for (const auto& [key, item] : items) {
    std::string name = has_keys                        ? key_name(on_one_line(trim(key)))
                       : whole.kind == Value::sequence ? std::to_string(whole.parts.size() + 1)
                                                       : "";
    whole.parts.push_back({std::move(name), read_at(item, depth + 1)});
  }
  return whole;
}

std::optional<Value> read_interval(std::string_view text) {
  std::int32_t first = 0;
  std::int32_t last = 0;
  const auto [dots, fault] = std::from_chars(text.begin(), text.end(), first);
  if (fault != std::errc() || !std::string_view(dots, text.end()).starts_with("..")) return {};
  const auto [end, last_fault] = std::from_chars(dots + 2, text.end(), last);
  if (last_fault != std::errc() || end != text.end() || std::int64_t{last} - first > longest_interval)
    return {};
  Value whole(Value::set, std::string(text), {});
  for (std::int64_t member = first; member <= last; ++member) whole.parts.push_back({"", member});
  return whole;
}

Value read_at(std::string_view text, int depth) {
  text = trim(text);
  if (auto characters = unquoted(text)) return {Value::word, std::move(*characters), {}};
  if (!text.empty() && !is_word(text.back()) && depth < deepest)
    for (const Brackets& brackets : all_brackets)
      if (text.starts_with(brackets.open) && text.ends_with(brackets.close))
        if (auto whole = read_within(text, brackets, depth)) return std::move(*whole);
  if (parse_number(text)) return {Value::number, std::string(text), {}};
  if (auto members = read_interval(text)) return std::move(*members);
  constexpr std::array<std::string_view, 6> truths{"TRUE", "FALSE", "true", "false", "True", "False"};
  return {std::ranges::count(truths, text) != 0 ? Value::truth : Value::word, on_one_line(text), {}};
}

/// Takes the next `name = value` off a label.
std::optional<std::pair<std::string_view, std::string_view>> take_part(std::string_view& label,
                                                                       bool has_conjuncts) {
  const auto is_name = [](char c) { return is_word(c) || c == '.' || c == '[' || c == ']' || c == '-'; };
  if (has_conjuncts) label.remove_prefix(conjunct.size());
  const std::string_view name(label.begin(), std::ranges::find_if_not(label, is_name));
  std::string_view rest = trim(label.substr(name.size()));
  if (name.empty() || !(is_letter(name.front()) || name.front() == '_') || !rest.starts_with('=') ||
      rest.starts_with("==") || rest.starts_with("=>"))
    return {};
  rest.remove_prefix(1);
  const auto ends_part = [](std::string_view at) {
    return at.front() == ',' || at.front() == '\n' || at.front() == '=';
  };
  const std::size_t end =
      has_conjuncts ? std::min(rest.find("\n/\\ "), rest.size()) : find_outside(rest, ends_part);
  if (end == none || rest.substr(end).starts_with('=')) return {};
  label = trim(rest.substr(std::min(end + 1, rest.size())));
  if (has_conjuncts && !label.empty() && !label.starts_with(conjunct)) return {};
  return std::pair(name, rest.substr(0, end));
}

}  // namespace

Value read_value(std::string_view text) { return read_at(text, 0); }

bool is_one_value(std::string_view text) {
  const auto begins_another = [](std::string_view at) {
    return at.front() == ',' || at.front() == '=' || at.front() == '\n' || at.starts_with(conjunct);
  };
  return !text.empty() && find_outside(text, begins_another) == text.size();
}

std::optional<std::string> unquoted(std::string_view text) {
  if (!(text.starts_with('"') || text.starts_with('\'')) || closing_quote(text, 0) != text.size() - 1)
    return {};
  std::string characters;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const char next = text[at] == '\\' ? text[at + 1] : '\0';
    std::uint32_t code = 0;
    const std::string_view hex = text.substr(at + 2 <= text.size() ? at + 2 : at, 4);
    if (next == 'u' && hex.size() == 4 &&
        std::from_chars(hex.begin(), hex.end(), code, 16).ptr == hex.end() && code < 0x80) {
      characters += static_cast<char>(code);  // as decant's JSON writes controls and <
      at += 1 + hex.size();
    } else if (next == text.front() || next == '\\' || next == 'n') {
      characters += next == 'n' ? '\n' : next;
      ++at;
    } else {
      characters += text[at];
    }
  }
  return characters;
}

Variables read_variables(std::string_view label, std::string_view only) {
  label = trim(label);
  if ((label.starts_with('(') && label.ends_with(')')) || (label.starts_with('{') && label.ends_with('}')))
    label = trim(label.substr(1, label.size() - 2));
  const bool has_conjuncts = label.starts_with(conjunct);
  Variables variables;
  while (!label.empty()) {
    const auto part = take_part(label, has_conjuncts);
    if (!part) return {};
    if (part->first.starts_with(only))
      variables.push_back({std::string(part->first), read_value(part->second)});
  }
  return nested(std::move(variables));
}

std::optional<Value> value_mentioned(std::string_view label, std::string_view name) {
  for (std::size_t at = label.find(name); at != none; at = label.find(name, at + 1)) {
    std::string_view rest = trim(label.substr(at + name.size()));
    if ((at > 0 && (is_word(label[at - 1]) || label[at - 1] == '.')) || !rest.starts_with('=') ||
        rest.starts_with("=="))
      continue;
    rest = trim(rest.substr(1));
    const auto ends_value = [](std::string_view ahead) {
      return std::string_view(",;|\n=)]}").find(ahead.front()) != none;
    };
    const std::size_t end = find_outside(rest, ends_value);
    // Before another `name =`, the value is what stands before that name.
    const bool runs_on = end == none || rest.substr(end).starts_with('=');
    return read_value(rest.substr(0, runs_on ? rest.find_first_of(" \n") : end));
  }
  return {};
}

std::string without_conjuncts(std::string_view label) {
  if (!label.starts_with(conjunct)) return std::string(label);
  std::string text;
  for (const std::string_view line : split(label, "\n"))
    text.append(line.substr(line.starts_with(conjunct) ? conjunct.size() : 0)).append("\n");
  text.pop_back();
  return text;
}

}  // namespace decant
