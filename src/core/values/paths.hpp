#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/variables.hpp"

namespace decant {

struct PathKey {
  std::string name;
  bool may_be_variable = false;  // whose value names the part, as in `flags[turn]`
};

/// A variable's name, and then the name of each part on the way in.
using VariablePath = std::vector<PathKey>;

/// Reads `a.b[1]`. `f.k`, `f[k]` and `f["k"]` are one path.
std::optional<VariablePath> read_path(std::string_view text);
/// The path to a part, as `read_path` reads it.
std::string path_to(std::string_view whole, std::string_view part);
/// A part's name for a key as it is written: without quotes, unless only they tell it from a number.
std::string key_name(std::string_view key);
bool is_identifier(std::string_view text);

/// Null if the state lacks it.
const Value* find(const Variables& variables, std::string_view name);
const Value* find(const Variables& variables, const VariablePath& path);

using PathVisitor = std::function<void(const std::string& path, const Value& value)>;
/// Each path, wholes before their parts.
void for_each_path(const Variables& variables, const PathVisitor& visit);
/// Each path that does not open further.
void for_each_innermost(const Variables& variables, const PathVisitor& visit);

/// Gathers variables whose names are paths into the wholes that they belong to.
Variables nested(Variables flat);

}  // namespace decant
