#pragma once

#include <map>
#include <string>
#include <vector>

#include "sources/lua/lua_api.hpp"

namespace decant {

/// The values from `--set`, as the puzzle's `param(name, default)` gives them.
class Params {
 public:
  explicit Params(std::map<std::string, std::string> values) : values_(std::move(values)) {}

  int param(lua_State* lua);
  /// Throws if a value was set that the puzzle has not asked for.
  void check_all_used() const;

 private:
  std::map<std::string, std::string> values_;
  std::vector<std::string> asked_;
};

}  // namespace decant
