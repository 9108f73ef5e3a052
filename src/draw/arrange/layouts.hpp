#pragma once

#include <span>
#include <string_view>

#include "draw/arrange/arrangement.hpp"

namespace decant {

template <class Value>
struct Choice {
  std::string_view name;
  Value value;
};
std::span<const Choice<Labelling>> labellings();
std::span<const Choice<Direction>> directions();

struct Layout {
  std::string_view name;
  std::optional<Arrangement> (*arrange)(const Brief& brief, std::string_view name);
  bool has_direction;
};
std::span<const Layout> layouts();

/// None if what must be named cannot be, in the room that there is.
std::optional<Arrangement> arrange(const Brief& brief, std::string_view layout);

}  // namespace decant
