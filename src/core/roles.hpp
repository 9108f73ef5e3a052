#pragma once

#include <string>

namespace decant {

/// What a state is to the puzzle, as every format marks it.
struct Roles {
  bool start = false;
  bool goal = false;
  bool solution = false;
  bool frontier = false;

  /// The class names, each after a space.
  std::string classes() const {
    std::string names;
    if (start) names += " start";
    if (goal) names += " goal";
    if (solution) names += " solution";
    if (frontier) names += " frontier";
    return names;
  }
};

}  // namespace decant
