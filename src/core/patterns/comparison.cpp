#include "core/patterns/comparison.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "core/values/notation.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

using enum Comparison::Operator;

// The longer spellings come first.
constexpr std::array<std::pair<std::string_view, Comparison::Operator>, 13> spellings{{
    {" # ", unequal},
    {"==", equal},
    {"!=", unequal},
    {"/=", unequal},
    {"\u2260", unequal},
    {"<=", at_most},
    {"\u2264", at_most},
    {">=", at_least},
    {"\u2265", at_least},
    {"=", equal},
    {"<", less},
    {">", greater},
    {"~", contains},
}};

/// Undoes what a word processor does to quotes and to a minus.
std::string as_typed(std::string_view text) {
  std::string plain(text);
  for (const auto& [fancy, typed] : std::initializer_list<std::pair<std::string_view, const char*>>{
           {"\u201c", "\""}, {"\u201d", "\""}, {"\u2018", "'"}, {"\u2019", "'"}, {"\u2212", "-"}})
    for (std::size_t at = plain.find(fancy); at != std::string::npos; at = plain.find(fancy, at))
      plain.replace(at, fancy.size(), typed);
  return unquoted(plain) || parse_number(plain) ? plain : std::string(text);
}

std::optional<Comparison> comparison_of(std::string_view left, Comparison::Operator op,
                                        std::string_view right) {
  if (parse_number(left) && !parse_number(right) && op != contains) {
    std::swap(left, right);
    op = op == less       ? greater
         : op == greater  ? less
         : op == at_most  ? at_least
         : op == at_least ? at_most
                          : op;
  }
  std::optional<VariablePath> path = read_path(left);
  if (!path) return {};
  const std::string value = as_typed(right);
  const bool is_quoted = unquoted(value).has_value();
  std::optional<VariablePath> other = is_quoted ? std::nullopt : read_path(right);
  if (other && !is_identifier(other->front().name)) other.reset();
  return Comparison{left,        right, std::move(*path), op, read_value(value), is_quoted, std::move(other),
                    Words(value)};
}

bool has_member(const Value& whole, const Value& member) {
  return std::ranges::any_of(whole.parts,
                             [&](const Variable& part) { return are_equal(part.value, member); });
}

bool has_subset(const Value& whole, const Value& members) {
  return members.kind == Value::set && !members.parts.empty() &&
         std::ranges::all_of(members.parts, [&](const Variable& part) {
           return has_member(whole, part.value) || holds_exactly(whole.text, part.value.text);
         });
}

}  // namespace

std::optional<Comparison> Comparison::in(std::string_view term) {
  std::size_t depth = 0;
  for (std::size_t at = 1; at < term.size(); ++at) {
    if (term[at] == '[') ++depth;
    if (term[at] == ']' && depth > 0) --depth;
    for (const auto& [spelling, op] : spellings) {
      if (depth > 0 || !term.substr(at).starts_with(spelling)) continue;
      return comparison_of(trim(term.substr(0, at)), op, trim(term.substr(at + spelling.size())));
    }
  }
  return {};
}

bool Comparison::holds(const Value* left, const Value* right) const {
  if (left == nullptr || right == nullptr) return op == unequal;
  if (op == equal || op == unequal) return are_equal(*left, *right) == (op == equal);
  if (op == contains) {
    if (has_member(*left, *right) || has_subset(*left, *right)) return true;
    return right == &value && !is_quoted ? words.found_in(left->text)
                                         : holds_exactly(left->text, right->text);
  }
  const auto a = number_in(*left);
  const auto b = number_in(*right);
  if (!a || !b) return false;
  return op == less ? *a < *b : op == at_most ? *a <= *b : op == greater ? *a > *b : *a >= *b;
}

StateTest Comparison::test(const Model& model) const {
  return [&model, self = *this](State state) {
    const Variables left = variables_for(model, state, self.path);
    if (!self.other) return self.holds(find(left, self.path), &self.value);
    const Variables right = variables_for(model, state, *self.other);
    return self.holds(find(left, self.path), find(right, *self.other));
  };
}

bool is_variable(const Scope& scope, const VariablePath& path) {
  return scope.model.about.has_variables && scope.universe.has([&](State state) {
    return find(variables_for(scope.model, state, path), path) != nullptr;
  });
}

}  // namespace decant
