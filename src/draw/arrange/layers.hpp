#pragma once

#include "draw/arrange/arrangement.hpp"

namespace decant {

/// States in layers by their ranks, with as much named as there is room for. `may_name` is false where a
/// diagram has already been found not to fit. None if what must be named cannot be.
std::optional<Arrangement> in_layers(const Brief& brief, Direction direction, bool may_name);

/// The same with states evenly spread, and no room kept for names.
std::optional<Arrangement> spread_evenly(const Brief& brief, Direction direction);

}  // namespace decant
