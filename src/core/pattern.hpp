#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "decant/model.hpp"

namespace decant {

/// Whole words to look for in a label, whatever the spaces around punctuation.
class Words {
 public:
  explicit Words(std::string_view pattern);
  bool found_in(std::string_view label) const;

 private:
  std::vector<std::string> tokens_;
};

/// A pattern: terms joined by `&&`, all of which must hold.
struct Pattern {
  Pattern(const Model& model, std::string_view text);
  /// For `option`, which applies before there is a graph for `@ID` and `:dead-end` to refer to.
  static Pattern on_states(const Model& model, std::string_view text, std::string_view option);

  /// Whether the model's own terms hold; `ids` and `dead_end` are left to the caller.
  bool holds(State state) const;

  std::vector<std::string> terms;
  std::vector<StateTest> tests;
  std::vector<std::string> ids;
  bool dead_end = false;
  std::string description;
};

/// Several patterns in words: "this or that".
std::string describe_any(const Model& model, const std::vector<std::string>& patterns);

}  // namespace decant
