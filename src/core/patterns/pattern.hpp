#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/patterns/scope.hpp"

namespace decant {

/// A state, and its number if it is in the graph.
struct Subject {
  State state;
  StateId number = no_state;
};

struct Pattern {
  std::function<bool(const Subject&)> holds;
  std::string description;
  std::string impossibility{};       // why no state can match, where the model can tell
  std::vector<std::string> notes{};  // on terms that match nothing
  bool needs_graph = false;
  bool seeks_cycle = false;
  bool is_tentative = false;  // its reading may change once the states are known
};

/// Throws on a slip.
Pattern read_pattern(const Scope& scope, std::string_view text);
Pattern all_of(std::vector<Pattern> parts);
/// Holds where any of them does.
Pattern any_of(std::vector<Pattern> patterns);
Pattern read_patterns(const Scope& scope, const std::vector<std::string>& texts);

}  // namespace decant
