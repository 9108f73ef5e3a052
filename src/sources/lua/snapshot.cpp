#include "sources/lua/snapshot.hpp"

#include <bit>

#include "base/limits.hpp"
#include "sources/lua/ordering.hpp"

namespace decant {
namespace {

constexpr std::size_t most_snapshot_words = 100'000;
constexpr std::uint64_t integer_type = LUA_NUMTYPES;
constexpr std::uint64_t end_of_parts = LUA_NUMTYPES + 1;

}  // namespace

void Snapshot::take(lua_State* lua, int function) {
  lua_newtable(lua);
  keeper_ = lua_gettop(lua);
  if (list_all(lua, function)) taken_ = words_;
  lua_settop(lua, std::exchange(keeper_, 0));
  luaL_ref(lua, LUA_REGISTRYINDEX);
}

bool Snapshot::holds(lua_State* lua, int function) {
  return !taken_.empty() && list_all(lua, function) && words_ == taken_;
}

bool Snapshot::list_all(lua_State* lua, int function) {
  words_.clear();
  met_.clear();
  lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
  lua_pushglobaltable(lua);
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);  // of all strings
  lua_remove(lua, -2);
  for (int root = 0; root < 3; ++root)
    if (!list_top(lua, 0)) return false;
  return true;
}

// Pops a value. After a failure the stack is left as it stands.
bool Snapshot::list_top(lua_State* lua, int depth) {
  const int type = lua_type(lua, -1);
  if (type == LUA_TUSERDATA || words_.size() > most_snapshot_words) return false;
  const bool is_integer = type == LUA_TNUMBER && lua_isinteger(lua, -1) != 0;
  const std::uint64_t identity = is_integer            ? static_cast<std::uint64_t>(lua_tointeger(lua, -1))
                                 : type == LUA_TNUMBER ? std::bit_cast<std::uint64_t>(lua_tonumber(lua, -1))
                                 : type == LUA_TBOOLEAN
                                     ? static_cast<std::uint64_t>(lua_toboolean(lua, -1))
                                     : reinterpret_cast<std::uintptr_t>(lua_topointer(lua, -1));
  words_.push_back(is_integer ? integer_type : static_cast<std::uint64_t>(type));
  words_.push_back(identity);
  if (keeper_ != 0 && type != LUA_TNIL) {
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, keeper_, static_cast<lua_Integer>(words_.size()));
  }
  // Most values are the functions of Lua's library, which have no upvalue.
  const bool has_upvalue = type == LUA_TFUNCTION && lua_getupvalue(lua, -1, 1) != nullptr;
  if (has_upvalue) lua_pop(lua, 1);
  const bool has_parts = type == LUA_TTABLE || has_upvalue;
  if (has_parts && met_.insert(identity).second && !list_inside(lua, depth + 1)) return false;
  lua_pop(lua, 1);
  return true;
}

bool Snapshot::list_inside(lua_State* lua, int depth) {
  if (depth > limits::lua_nesting) return false;
  luaL_checkstack(lua, 4, nullptr);
  const int whole = lua_gettop(lua);
  if (lua_istable(lua, whole)) {
    words_.push_back(lua_rawlen(lua, whole));
    if (lua_getmetatable(lua, whole) != 0 && !list_top(lua, depth)) return false;
    for (lua_pushnil(lua); lua_next(lua, whole) != 0;) {
      if (!list_top(lua, depth)) return false;
      lua_pushvalue(lua, -1);
      if (!list_top(lua, depth)) return false;
    }
  } else if (!is_next(lua, whole)) {
    for (int upvalue = 1; lua_getupvalue(lua, whole, upvalue) != nullptr; ++upvalue)
      if (!list_top(lua, depth)) return false;
  }
  words_.push_back(end_of_parts);
  return true;
}

}  // namespace decant
