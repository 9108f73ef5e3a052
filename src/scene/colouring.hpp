#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

class View;
struct Readings;
struct Scene;

/// Which colour a state has: a step of the scale, from the least value up, or a class.
using Tint = std::uint8_t;
namespace tint {
inline constexpr Tint scale_steps = 16;
inline constexpr Tint classes = 8;
inline constexpr Tint first_class = scale_steps;
inline constexpr Tint other = first_class + classes;  // a value past the last class, or several
inline constexpr Tint blank = other + 1;              // no value
inline constexpr Tint count = blank + 1;
inline constexpr Tint none = UINT8_MAX;
}  // namespace tint

/// What the states' tints mean.
struct Colouring {
  enum Use { never, in_a_shape, among_dots, always };
  struct Key {
    Tint tint;
    std::string name;
    std::size_t states;
  };
  struct Scale {
    double low, high;
    bool is_whole;  // every value is
  };

  Use use = never;
  std::string title;
  std::optional<Scale> scale;  // of too many numbers for a key each
  std::vector<Key> keys;
  bool tells_traps = false;
};

struct Tinting {
  Colouring colouring;
  std::vector<Tint> tints;  // one for each state
};
Tinting tint_by(const Readings& readings);

/// Tints a scene's states by a variable, `depth` or `to-goal`, or with an empty name by what suits the graph.
/// A search that `is_under_way` knows of no traps yet.
void colour(const View& view, std::string_view name, bool is_under_way, Scene& scene);

}  // namespace decant
