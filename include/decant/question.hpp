#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/error.hpp"
#include "decant/model.hpp"

namespace decant {

/// One step of a user's own path.
struct TraceStep {
  std::string text;       // a move's name, or a pattern for the next state
  Variables variables{};  // if given, those of the next state, and `text` is at most a move's name
  Place place{};
};

/// What to ask of a space. The names and meanings are those of the command line's options.
struct Question {
  std::vector<std::string> goals{};
  std::function<bool(StateId)> is_goal{};  // a state that it accepts is a goal too
  std::vector<std::string> goal_moves{};   // with goals as well, such a move must lead to one
  bool expects_unsolved = false;           // words that match no state are then refused
  std::vector<std::string> lists{};
  std::vector<TraceStep> trace{};
  /// Every digit of a count of thousands takes quadratic time. If false, a count of over 54 digits is only
  /// close.
  bool counts_exactly = true;
};

/// Throws on any fault in the patterns that the model can tell before it is explored. The rest of a pattern
/// can be judged only against the states.
void check_patterns(const Model& model, const std::vector<std::string>& patterns);

/// The steps in `A; B; C`.
std::vector<TraceStep> trace_steps(std::string_view text);

}  // namespace decant
