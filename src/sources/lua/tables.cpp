#include "sources/lua/tables.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

constexpr int largest_array = 1 << 16;

// Pops a value, and sets it under the key below it, which stays for `lua_next`.
void set_keeping_key(lua_State* lua, int table) {
  lua_pushvalue(lua, -2);
  lua_insert(lua, -2);
  lua_rawset(lua, table);
}

// With room for every key, Lua never resizes the array part.
void push_resized(lua_State* lua, int index, int array_size) {
  luaL_checkstack(lua, 4, nullptr);
  int keys = 0;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) ++keys;
  lua_createtable(lua, array_size, keys);
  const int copy = lua_gettop(lua);
  for (lua_pushnil(lua); lua_next(lua, index) != 0;) set_keeping_key(lua, copy);
}

bool is_class(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) return false;
  lua_pushliteral(lua, "__index");
  const bool has_index = lua_rawget(lua, index) != LUA_TNIL;
  lua_pop(lua, 1);
  return has_index;
}

// Whether the key and value on top of the stack belong to a class, and not to its instances.
bool is_machinery(lua_State* lua) {
  constexpr std::array<std::string_view, 4> keys{"__index", "__newindex", "__name", "__metatable"};
  return lua_isfunction(lua, -1) || is_class(lua, lua_gettop(lua)) ||
         (lua_type(lua, -2) == LUA_TSTRING && std::ranges::find(keys, text_at(lua, -2)) != keys.end());
}

// Replaces the table on top of the stack with the one that it inherits from, if there is one.
bool go_to_parent(lua_State* lua) {
  const int type = luaL_getmetafield(lua, -1, "__index");
  if (type == LUA_TNIL) return false;
  if (type != LUA_TTABLE)
    fail(Error::bad_input,
         "a state cannot inherit from {} as its __index, whose fields would be lost; use a table",
         kind_at(lua, -1));
  lua_replace(lua, -2);
  return true;
}

// Gives `heir` the fields that it lacks, from the table on top of the stack.
void inherit(lua_State* lua, int heir) {
  const int parent = lua_gettop(lua);
  for (lua_pushnil(lua); lua_next(lua, parent) != 0;) {
    lua_pushvalue(lua, -2);
    const bool is_hidden = lua_rawget(lua, heir) != LUA_TNIL;
    lua_pop(lua, 1);
    is_hidden || is_machinery(lua) ? lua_pop(lua, 1) : set_keeping_key(lua, heir);
  }
}

}  // namespace

void flatten(lua_State* lua, int index) {
  if (lua_getmetatable(lua, index) == 0) return;
  lua_pop(lua, 1);
  luaL_checkstack(lua, 6, nullptr);
  if (luaL_getmetafield(lua, index, "__len") != LUA_TNIL)
    fail(Error::bad_input, "a state cannot keep the length that its __len gives; put the length in a field");
  lua_Unsigned length = lua_rawlen(lua, index);
  push_resized(lua, index, 0);
  const int flat = lua_gettop(lua);
  lua_pushvalue(lua, index);
  for (int depth = 0; go_to_parent(lua); ++depth) {
    if (depth == limits::lua_nesting)
      fail(Error::bad_input, "a state inherits from itself, or through more than {} tables",
           limits::lua_nesting);
    inherit(lua, flat);
    length = std::max(length, lua_rawlen(lua, -1));
  }
  lua_settop(lua, flat);
  // What is inherited may carry a list on, past the end of each table that has a part of it.
  while (lua_rawgeti(lua, flat, static_cast<lua_Integer>(length + 1)) != LUA_TNIL) {
    lua_pop(lua, 1);
    ++length;
  }
  lua_pop(lua, 1);
  restore_length(lua, length);
  lua_replace(lua, index);
}

int array_size_for(lua_State* lua, int index, lua_Unsigned length) {
  if (length <= largest_array) return static_cast<int>(length);
  // Past its array part, Lua looks for the end by doubling, which takes it far in a set of powers of two.
  for (int size = 0; size <= largest_array; size = size < 64 ? size + 1 : 2 * size) {
    push_resized(lua, index, size);
    const bool is_same = lua_rawlen(lua, -1) == length;
    lua_pop(lua, 1);
    if (is_same) return size;
  }
  fail(Error::bad_input, "a list with gaps cannot keep its length of {}; fill the gaps with false",
       grouped(length));
}

void restore_length(lua_State* lua, lua_Unsigned length) {
  const int table = lua_gettop(lua);
  if (lua_rawlen(lua, table) == length) return;
  push_resized(lua, table, array_size_for(lua, table, length));
  lua_replace(lua, table);
}

}  // namespace decant
