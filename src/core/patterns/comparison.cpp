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
constexpr std::array<std::pair<std::string_view, Comparison::Operator>, 12> spellings{{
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

Comparison comparison_of(std::string_view left, VariablePath path, Comparison::Operator op,
                         std::string_view right) {
  const bool is_quoted = unquoted(right).has_value();
  std::optional<VariablePath> other = is_quoted ? std::nullopt : read_path(right);
  if (other && !is_identifier(other->front())) other.reset();
  return {left, right, std::move(path), op, read_value(right), is_quoted, std::move(other), Words(right)};
}

bool has_member(const Value& whole, const Value& member) {
  return std::ranges::any_of(whole.parts,
                             [&](const Variable& part) { return are_equal(part.value, member); });
}

}  // namespace

std::optional<Comparison> Comparison::in(std::string_view term) {
  std::size_t depth = 0;
  for (std::size_t at = 1; at < term.size(); ++at) {
    if (term[at] == '[') ++depth;
    if (term[at] == ']' && depth > 0) --depth;
    for (const auto& [spelling, op] : spellings) {
      if (depth > 0 || !term.substr(at).starts_with(spelling)) continue;
      const std::string_view left = trim(term.substr(0, at));
      auto path = read_path(left);
      if (!path) return {};
      return comparison_of(left, std::move(*path), op, trim(term.substr(at + spelling.size())));
    }
  }
  return {};
}

bool Comparison::holds(const Value* left, const Value* right) const {
  if (left == nullptr || right == nullptr) return op == unequal;
  if (op == equal || op == unequal) return are_equal(*left, *right) == (op == equal);
  if (op == contains) {
    if (has_member(*left, *right)) return true;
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
