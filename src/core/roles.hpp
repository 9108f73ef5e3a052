#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace decant {

/// What a state is to the puzzle, as every format marks it.
struct Roles {
  bool start = false;
  bool goal = false;
  bool solution = false;
  bool frontier = false;
  bool trace = false;

  bool operator==(const Roles&) const = default;
  /// The class names, each after a space.
  std::string classes() const {
    std::string names;
    if (start) names += " start";
    if (goal) names += " goal";
    if (solution) names += " solution";
    if (frontier) names += " frontier";
    if (trace) names += " trace";
    return names;
  }
};

/// What a transition is to the puzzle, as bits.
using ArcRoles = std::uint8_t;
namespace arc_role {
inline constexpr ArcRoles solution = 1;
inline constexpr ArcRoles loop = 2;  // of the solution
inline constexpr ArcRoles trace = 4;
inline constexpr ArcRoles goal = 8;  // a goal move into a goal
inline constexpr ArcRoles taken = solution | loop | trace;

inline constexpr std::array<std::pair<std::string_view, ArcRoles>, 4> names{
    {{"solution", solution}, {"loop", loop}, {"trace", trace}, {"goal", goal}}};

/// The class names, each after a space.
inline std::string classes(ArcRoles roles) {
  std::string words;
  for (const auto& [name, role] : names)
    if ((roles & role) != 0) words.append(" ").append(name);
  return words;
}
}  // namespace arc_role

}  // namespace decant
