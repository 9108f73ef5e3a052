#include "sources/lua/library.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/lua/ordering.hpp"
#include "sources/lua/sandbox.hpp"
#include "sources/lua/tables.hpp"

namespace decant {
namespace {

// Replaces the table on top of the stack with a copy. It is deep, so that changing the copy's inner
// tables cannot spoil the state from which the next move is made.
void copy_table(lua_State* lua, int depth) {
  if (depth > limits::lua_nesting)
    fail(Error::bad_input, "with was given a table that contains itself, or nests more than {} deep",
         limits::lua_nesting);
  luaL_checkstack(lua, 6, nullptr);
  const int source = lua_gettop(lua);
  const int copy = source + 1;
  flatten(lua, source);
  const lua_Unsigned length = lua_rawlen(lua, source);
  lua_createtable(lua, static_cast<int>(std::min<lua_Unsigned>(length, limits::lua_state_values)),
                  length == 0 && depth == 0 ? 4 : 0);
  for (lua_pushnil(lua); lua_next(lua, source) != 0;) {
    if (lua_type(lua, -1) == LUA_TTABLE) copy_table(lua, depth + 1);
    if (lua_isinteger(lua, -2) != 0) {
      lua_rawseti(lua, copy, lua_tointeger(lua, -2));
    } else {
      lua_pushvalue(lua, -2);
      lua_insert(lua, -2);
      lua_rawset(lua, copy);
    }
  }
  restore_length(lua, length);
  lua_replace(lua, source);
}

int with(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TTABLE);
  lua_settop(lua, 2);
  lua_pushvalue(lua, 1);
  copy_table(lua, 0);
  if (lua_isnil(lua, 2)) return 1;
  flatten(lua, 2);
  for (lua_pushnil(lua); lua_next(lua, 2) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, 3);
  }
  return 1;
}

int to_string(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_as_text(lua, 1);
  return 1;
}

// string.format would give a table's address. The upvalue is Lua's own function.
int format_without_addresses(lua_State* lua) {
  for (int i = 2; i <= lua_gettop(lua); ++i) {
    if (!lua_istable(lua, i) && !lua_isfunction(lua, i)) continue;
    push_as_text(lua, i);
    lua_replace(lua, i);
  }
  luaL_checkstring(lua, 1);
  const std::string_view format = text_at(lua, 1);
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == 'p') fail(Error::bad_input, "a puzzle cannot use %p, which differs from run to run");
  }
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

// A finaliser would run where no hook can stop it, and a weak table changes as memory happens to be freed.
int set_metatable(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_argexpected(lua, lua_istable(lua, 2) || lua_isnil(lua, 2), 2, "nil or table");
  for (const char* field : {"__gc", "__mode"}) {
    lua_pushstring(lua, field);
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
      fail(Error::bad_input, "a puzzle cannot use {}", field);
  }
  lua_settop(lua, 2);
  lua_setmetatable(lua, 1);
  return 1;
}

void remove_fields(lua_State* lua, const char* table, std::initializer_list<const char*> names) {
  lua_getglobal(lua, table);
  for (const char* name : names) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
  lua_pop(lua, 1);
}

}  // namespace

void push_as_text(lua_State* lua, int index) {
  const bool has_address = lua_istable(lua, index) || lua_isfunction(lua, index);
  if (!has_address) {
    luaL_tolstring(lua, index, nullptr);
  } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
    lua_pushstring(lua, luaL_typename(lua, index));
  }
  if (lua_isstring(lua, -1) == 0) fail(Error::bad_input, "__tostring must return a string");
}

void open_library(lua_State* lua) {
  for (const luaL_Reg& library : std::initializer_list<luaL_Reg>{{LUA_GNAME, luaopen_base},
                                                                 {LUA_TABLIBNAME, luaopen_table},
                                                                 {LUA_STRLIBNAME, luaopen_string},
                                                                 {LUA_MATHLIBNAME, luaopen_math},
                                                                 {LUA_UTF8LIBNAME, luaopen_utf8}}) {
    luaL_requiref(lua, library.name, library.func, 1);
    lua_pop(lua, 1);
  }
  remove_fields(lua, LUA_GNAME, {"load", "loadfile", "dofile", "collectgarbage", "xpcall", "warn"});
  remove_fields(lua, LUA_STRLIBNAME, {"dump"});
  remove_fields(lua, LUA_MATHLIBNAME, {"random", "randomseed"});
  fix_orders(lua);
  lua_register(lua, "tostring", guarded<to_string>);
  lua_register(lua, "setmetatable", guarded<set_metatable>);
  lua_register(lua, "with", guarded<with>);
  wrap_function(lua, LUA_STRLIBNAME, "format", guarded<format_without_addresses>);
}

}  // namespace decant
