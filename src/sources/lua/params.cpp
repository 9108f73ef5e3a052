#include "sources/lua/params.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace decant {

int Params::param(lua_State* lua) {
  const std::string name = luaL_checkstring(lua, 1);
  const int type = lua_type(lua, 2);
  if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TBOOLEAN)
    fail(Error::bad_input, "param {} needs a number, string or boolean as its default", quote(name));
  if (std::ranges::find(asked_, name) == asked_.end()) asked_.push_back(name);
  lua_settop(lua, 2);
  const auto set = values_.find(name);
  if (set == values_.end()) return 1;

  const std::string& text = set->second;
  const auto refuse = [&](std::string_view wanted) {
    fail(Error::bad_input, "--set {} needs {}, not {}", name, wanted, quote(text));
  };
  if (type == LUA_TSTRING) {
    push_text(lua, text);
  } else if (type == LUA_TBOOLEAN) {
    const std::string word = lower(trim(text));
    if (word != "true" && word != "false") refuse("true or false");
    lua_pushboolean(lua, word == "true" ? 1 : 0);
  } else {
    if (lua_stringtonumber(lua, text.c_str()) == 0 || !std::isfinite(lua_tonumber(lua, -1)))
      refuse("a number");
    int is_whole = 0;
    const lua_Integer whole = lua_tointegerx(lua, -1, &is_whole);
    if (lua_isinteger(lua, 2) == 0) {
      lua_pushnumber(lua, lua_tonumber(lua, -1));
    } else {
      if (is_whole == 0) refuse("a whole number (a default such as 3.0 would allow fractions)");
      lua_pushinteger(lua, whole);
    }
  }
  return 1;
}

void Params::check_all_used() const {
  for (const auto& [name, value] : values_) {
    if (std::ranges::find(asked_, name) != asked_.end()) continue;
    if (asked_.empty())
      fail(Error::bad_input, "cannot set {}: the puzzle calls param for no name while its file loads",
           quote(name));
    fail_unknown("parameter", name, asked_);
  }
}

}  // namespace decant
