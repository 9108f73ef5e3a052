#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "core/patterns/scope.hpp"
#include "core/patterns/words.hpp"
#include "core/values/paths.hpp"

namespace decant {

/// A term in the form `path operator value`. Whether it means that depends on the states.
struct Comparison {
  enum Operator { equal, unequal, less, at_most, greater, at_least, contains };

  /// None if the term has no operator after a name.
  static std::optional<Comparison> in(std::string_view term);

  bool is_ordering() const { return op != equal && op != unequal && op != contains; }
  /// Only `!=` holds of a value that a state lacks.
  bool holds(const Value* left, const Value* right) const;
  /// Against `other` if that is set, and else against the value.
  StateTest test(const Model& model) const;

  std::string_view left_text, right_text;  // within the term
  VariablePath path;
  Operator op;
  Value value;
  bool is_quoted;
  std::optional<VariablePath> other;  // the right side, if it may be a variable
  Words words;                        // the right side, for `~`
};

/// The variables of a state that a path may lie in.
inline Variables variables_for(const Model& model, State state, const VariablePath& path) {
  return model.variables(
      state, std::ranges::any_of(path, &PathKey::may_be_variable) ? "" : std::string_view(path.front().name));
}

/// Whether some state has this path.
bool is_variable(const Scope& scope, const VariablePath& path);

}  // namespace decant
