#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "decant/model.hpp"

namespace decant {

class Structure;

/// The states against which a pattern is read, and its slips are judged.
struct Universe {
  std::size_t size = 0;
  std::function<State(std::size_t)> at{};

  template <class Test>
  bool has(Test test) const {
    for (std::size_t i = 0; i < size; ++i)
      if (test(at(i))) return true;
    return false;
  }
  /// Enough of them to draw hints from.
  template <class Visit>
  void sample(Visit visit) const {
    constexpr std::size_t most = 5000;
    for (std::size_t i = 0; i < size; i += 1 + size / most) visit(at(i));
  }
};

/// Every state of a file, reachable or not. Empty for a puzzle.
inline Universe listed_states(const Model& model) {
  return {model.about.listed_states, [&model](std::size_t i) { return model.listed(i); }};
}

/// Where a pattern is asked.
struct Scope {
  const Model& model;
  std::string_view option;  // for messages
  /// Empty while a puzzle is unexplored. A term then holds if any of its readings does, and nothing is a
  /// slip.
  Universe universe{};
  Structure* structure = nullptr;  // null while there is no graph
  bool needs_matches = false;      // words that match no state are a slip
  bool is_partial = false;         // the puzzle has states that are not explored
};

/// One term of a pattern, which can tell where in the pattern it stands.
struct Term {
  const Scope& scope;
  std::string_view pattern;
  std::string_view text;

  [[noreturn]] void refuse(const std::string& cause) const { refuse(text, cause); }
  [[noreturn]] void refuse(std::string_view at, const std::string& cause) const;
};

}  // namespace decant
