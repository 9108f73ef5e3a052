#pragma once

#include <lua.hpp>
#include <string>
#include <string_view>

#include "decant/error.hpp"

namespace decant {

/// The string at this index, which must be a string or a number.
inline std::string_view text_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(lua, index, &size);
  return {text, size};
}

inline void push_text(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

/// Replaces a function of Lua's library with one that has the original as its upvalue.
inline void wrap_function(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper) {
  lua_getglobal(lua, library);
  lua_getfield(lua, -1, name);
  lua_pushcclosure(lua, wrapper, 1);
  lua_setfield(lua, -2, name);
  lua_pop(lua, 1);
}

/// "nil", "a table".
inline std::string kind_at(lua_State* lua, int index) {
  return lua_isnoneornil(lua, index) ? "nil" : std::string("a ") + luaL_typename(lua, index);
}

}  // namespace decant
