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

/// "nil", "a table".
inline std::string kind_at(lua_State* lua, int index) {
  return lua_isnoneornil(lua, index) ? "nil" : std::string("a ") + luaL_typename(lua, index);
}

}  // namespace decant
