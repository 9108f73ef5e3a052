#include "sources/lua/ordering.hpp"

#include <algorithm>
#include <list>
#include <vector>

#include "base/text.hpp"
#include "sources/lua/sandbox.hpp"

namespace decant {
namespace {

/// Sorts as numbers, strings, false, true.
struct SortKey {
  int rank;
  long double number;
  std::string_view text;

  friend bool operator<(const SortKey& a, const SortKey& b) {
    return std::tie(a.rank, a.number, a.text) < std::tie(b.rank, b.number, b.text);
  }
};

SortKey key_at(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
      return {0,
              lua_isinteger(lua, index) != 0 ? static_cast<long double>(lua_tointeger(lua, index))
                                             : lua_tonumber(lua, index),
              {}};
    case LUA_TSTRING: return {1, 0, text_at(lua, index)};
    case LUA_TBOOLEAN: return {2 + lua_toboolean(lua, index), 0, {}};
    default:
      fail(Error::bad_input, "pairs and next cannot order a key that is {}; use numbers or strings",
           kind_at(lua, index));
  }
}

// These two act on the table that is the first argument.

void push_sorted_keys(lua_State* lua) {
  lua_createtable(lua, 8, 0);
  const int found = lua_gettop(lua);
  std::vector<std::pair<SortKey, lua_Integer>> keys;
  keys.reserve(8);
  for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
    lua_copy(lua, -2, -1);
    keys.emplace_back(key_at(lua, -1), keys.size() + 1);
    lua_rawseti(lua, found, keys.back().second);
  }
  if (std::is_sorted(keys.begin(), keys.end())) return;
  std::sort(keys.begin(), keys.end());
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  lua_Integer place = 0;
  for (const auto& key : keys) {
    lua_rawgeti(lua, found, key.second);
    lua_rawseti(lua, -2, ++place);
  }
  lua_replace(lua, found);
}

// The upvalues of both iterators: the keys in order, how many have been visited, and for `next`, of what
// table.
constexpr int listed_keys = lua_upvalueindex(1);
constexpr int visited = lua_upvalueindex(2);
constexpr int listed_table = lua_upvalueindex(3);

int next_listed(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  for (lua_Integer place = lua_tointeger(lua, visited) + 1;; ++place) {
    if (lua_rawgeti(lua, listed_keys, place) == LUA_TNIL) return 1;
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, 1) != LUA_TNIL) {
      lua_pushinteger(lua, place);
      lua_replace(lua, visited);
      return 2;
    }
    lua_pop(lua, 2);
  }
}

int pairs_in_order(lua_State* lua) {
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  luaL_checktype(lua, 1, LUA_TTABLE);
  push_sorted_keys(lua);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_listed, 2);
  lua_pushvalue(lua, 1);
  return 2;
}

// The keys are sorted again unless this call carries on from the last.
int next_in_order(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const bool carries_on = lua_rawequal(lua, 1, listed_table) != 0 &&
                          lua_rawgeti(lua, listed_keys, lua_tointeger(lua, visited)) != LUA_TNIL &&
                          lua_rawequal(lua, 2, -1) != 0;
  if (carries_on) return next_listed(lua);
  push_sorted_keys(lua);
  lua_Integer passed = 0;
  for (; !lua_isnil(lua, 2) && lua_rawgeti(lua, -1, passed + 1) != LUA_TNIL &&
         !(key_at(lua, 2) < key_at(lua, -1));
       ++passed)
    lua_pop(lua, 1);
  lua_copy(lua, lua_isnil(lua, 2) ? -1 : -2, listed_keys);
  lua_copy(lua, 1, listed_table);
  lua_pushinteger(lua, passed);
  lua_replace(lua, visited);
  return next_listed(lua);
}

// Past 100 items, Lua's own sort may pick pivots by the clock. The upvalue is that function.
int sort_repeatably(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const lua_Integer count = luaL_len(lua, 1);
  if (count <= 100) return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
  lua_settop(lua, 2);
  constexpr int items = 3;
  lua_newtable(lua);
  std::list<lua_Integer> order;  // unlike std::sort, its merge is safe with any comparison
  for (lua_Integer place = 1; place <= count; ++place) {
    if (lua_geti(lua, 1, place) == LUA_TNIL) fail(Error::bad_input, "table.sort was given a list with a gap");
    lua_rawseti(lua, items, place);
    order.push_back(place);
  }
  order.sort([&](lua_Integer a, lua_Integer b) {
    lua_settop(lua, items);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, items, a);
    lua_rawgeti(lua, items, b);
    if (lua_isnil(lua, 2)) return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  });
  lua_Integer place = 0;
  for (const lua_Integer item : order) {
    lua_rawgeti(lua, items, item);
    lua_seti(lua, 1, ++place);
  }
  return 0;
}

}  // namespace

bool is_next(lua_State* lua, int index) { return lua_tocfunction(lua, index) == guarded<next_in_order>; }

void fix_orders(lua_State* lua) {
  lua_register(lua, "pairs", guarded<pairs_in_order>);
  lua_settop(lua, lua_gettop(lua) + 3);
  lua_pushcclosure(lua, guarded<next_in_order>, 3);
  lua_setglobal(lua, "next");
  wrap_function(lua, LUA_TABLIBNAME, "sort", guarded<sort_repeatably>);
}

}  // namespace decant
