#pragma once

#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "decant/variables.hpp"

namespace decant {

/// What a move did to one path, in words.
struct Change {
  std::string path, before, after;
};

/// The innermost paths that differ, as a reader sees them: a sequence changes whole when its length does,
/// and a long set has an ellipsis for the members that stay.
std::vector<Change> changes_between(const Variables& before, const Variables& after);

/// An object from each innermost path to its value.
void write_variables(JsonWriter& json, const Variables& variables);
/// The same for those that differ from `before`, with null for a path that is gone.
void write_changes(JsonWriter& json, const Variables& before, const Variables& after);

}  // namespace decant
