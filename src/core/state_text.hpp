#pragma once

#include <string>
#include <vector>

#include "core/trace.hpp"
#include "core/values/paths.hpp"

namespace decant {

/// How states are written: whole, or with only the variables to `show`.
class StateText {
 public:
  /// Refuses a variable that no state has.
  StateText(const StateSpace& space, const std::vector<std::string>& show,
            std::string_view option = "--show");

  /// Empty where all are shown.
  std::vector<std::string> shown_names() const;
  std::string label(StateId state) const;
  /// For a figure: without the punctuation that it can spare.
  std::string brief(StateId state) const;
  Variables variables(StateId state) const;
  /// A text that two states share exactly when the chosen variables are equal in them.
  void write_key(StateId state, std::string& key) const;

  /// Whether a label is just a list of the variables.
  bool lists_variables() const { return !shown_.empty() || space_.model().about.labels_variables; }
  /// Whether the states along a path are better told by what changes.
  bool are_long(const Trace& trace) const;

 private:
  const StateSpace& space_;
  std::vector<std::pair<std::string, VariablePath>> shown_;
};

/// A line `name = value` for each.
std::string as_lines(const Variables& variables);

}  // namespace decant
