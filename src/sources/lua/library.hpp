#pragma once

#include "sources/lua/lua_api.hpp"

namespace decant {

/// Gives a puzzle `with`, and the parts of Lua's library that reach nothing outside, made repeatable.
void open_library(lua_State* lua);

/// Pushes what `tostring` gives, which holds no address.
void push_as_text(lua_State* lua, int index);

}  // namespace decant
