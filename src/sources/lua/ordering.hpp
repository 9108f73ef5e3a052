#pragma once

#include "sources/lua/lua_api.hpp"

namespace decant {

/// Replaces `pairs`, `next` and `table.sort`, whose own orders change from run to run.
void fix_orders(lua_State* lua);

/// Whether a function is `next`, whose upvalues only save it from sorting again.
bool is_next(lua_State* lua, int index);

}  // namespace decant
