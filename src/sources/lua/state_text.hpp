#pragma once

#include <string>

#include "sources/lua/state_codec.hpp"

namespace decant {

/// A short label: `(1, 2, 3)` for a list, `goat=west, wolf=east` for a record.
std::string default_label(const StateCodec& codec, State state);

/// A record's fields. Anything else is the variable `state`.
Variables state_variables(const StateCodec& codec, State state);

/// A list is an array, and any other table an object, whose keys read as in the label.
std::string state_json(const StateCodec& codec, State state);

}  // namespace decant
