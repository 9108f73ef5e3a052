#pragma once

#include <tsl/robin_set.h>

#include <cstdint>
#include <vector>

#include "base/hash.hpp"
#include "sources/lua/lua_api.hpp"

namespace decant {

/// All that one call into a puzzle could leave for the next: every value that its function and the
/// globals reach, through fields, upvalues and metatables. `function` is a reference in the registry.
class Snapshot {
 public:
  /// Takes one, and keeps its objects alive, so that no others can come by their addresses.
  void take(lua_State* lua, int function);
  /// Whether all is as it was. Never true of what is too large to check quickly, or holds hidden state.
  bool holds(lua_State* lua, int function);

 private:
  bool list_all(lua_State* lua, int function);
  bool list_top(lua_State* lua, int depth);
  bool list_inside(lua_State* lua, int depth);

  std::vector<std::uint64_t> taken_;  // empty if none could be
  std::vector<std::uint64_t> words_;
  tsl::robin_set<std::uint64_t, Scatter> met_;
  int keeper_ = 0;  // a table on the stack, while a snapshot is taken
};

}  // namespace decant
