#pragma once

#include "sources/lua/lua_api.hpp"

/// What a table has besides its own keys and values: inherited fields, and a length. Indices are absolute.
namespace decant {

/// Replaces a table that has a metatable with one that has none, and owns the fields that the first inherited
/// through `__index`. Methods are left behind. Throws if fields or a length would be lost.
void flatten(lua_State* lua, int index);

/// Where a list has gaps, `#` depends on the size of Lua's array part. This is a size with which a copy of
/// the table has this length, if all its keys have room from the start. Throws if none is found.
int array_size_for(lua_State* lua, int index, lua_Unsigned length);

/// Rebuilds the table on top of the stack if `#` does not give this length, after which it must have a gap.
void restore_length(lua_State* lua, lua_Unsigned length);

}  // namespace decant
