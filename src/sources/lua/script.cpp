#include "sources/lua/script.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/lua/state_text.hpp"

namespace decant {

void Hook::find(lua_State* lua) {
  const int type = lua_getglobal(lua, name);
  if (type == LUA_TNIL) return lua_pop(lua, 1);
  if (type != LUA_TFUNCTION) fail(Error::bad_input, "{} must be a function, not {}", name, kind_at(lua, -1));
  lua_Debug info{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &info);
  line = static_cast<std::size_t>(std::max(info.linedefined, 0));
  reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void MoveList::encode(lua_State* lua, int index, StateCodec& codec) {
  bytes_.resize(begin(size()));  // a pcall may have left half a state
  const bool is_exact = codec.encode(lua, index, bytes_);
  state_end_ = bytes_.size();
  if (!is_exact) codec.encode_exactly(lua, index, bytes_);
}

Script::Script(std::string file, const LuaOptions& options, MoveTable& moves)
    : moves_(moves), params_(options.params), sandbox_(std::move(file), options) {}

void Script::load(std::string_view text, const std::function<void(lua_State*)>& read) {
  sandbox_.run([&](lua_State* lua) {
    sandbox_.push_method<&Params::param>(params_);
    lua_setglobal(lua, "param");
    sandbox_.push_method<&Script::move>(*this);
    move_function_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    sandbox_.load(text);
    lua_call(lua, 0, 0);
    moves_hook_.find(lua);
    loaded_.take(lua, moves_hook_.reference);
    read(lua);
    if (!moves_hook_) fail(Error::bad_input, "the puzzle defines no global function moves(state, move)");
  });
  params_.check_all_used();
}

void Script::list_moves(FormedState from, MoveList& out) {
  listing_ = &out;
  first_listed_ = out.size();
  bytes_before_ = out.bytes();
  call(moves_hook_, from, [&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, move_function_);
    lua_call(lua, 2, 1);
    if (out.size() == first_listed_ && lua_istable(lua, -1) && lua_rawlen(lua, -1) > 0)
      fail(Error::bad_input, "moves returned a list; call move(name, next) for each move instead");
  });
  listing_ = nullptr;
}

bool Script::is_as_loaded() {
  bool holds = false;
  sandbox_.run([&](lua_State* lua) { holds = loaded_.holds(lua, moves_hook_.reference); });
  return holds;
}

void Script::share_names(const Script& other) {
  sandbox_.run([&](lua_State* lua) { codec.share_names(lua, other.codec); });
}

int Script::move(lua_State* lua) {
  if (listing_ == nullptr) fail(Error::bad_input, "move can be called only while moves runs");
  if (lua_isstring(lua, 1) == 0)
    fail(Error::bad_input, "move(name, next) needs a string as the name, not {}", kind_at(lua, 1));
  const std::string_view name = text_at(lua, 1);
  if (lua_isnoneornil(lua, 2)) fail(Error::bad_input, "move {} was given nil as the next state", quote(name));
  Decimal cost = 1;
  if (!lua_isnoneornil(lua, 3)) {
    if (lua_type(lua, 3) != LUA_TNUMBER)
      fail(Error::bad_input, "move {} needs a number as its cost, not {}", quote(name), kind_at(lua, 3));
    cost = lua_isinteger(lua, 3) != 0 ? Decimal(lua_tointeger(lua, 3)) : Decimal(lua_tonumber(lua, 3));
  }
  // A move that a pcall has caught gets no number, as only one interpreter of two might give it one.
  listing_->encode(lua, 2, codec);
  listing_->add(moves_.intern(name, cost));
  if (listing_->bytes() > bytes_before_ + limits::lua_memory / 4)
    fail(Error::limit, "one state has over {}; look for an endless loop",
         counted(listing_->size() - first_listed_, "move"));
  return 0;
}

Error Script::placed(const Error& error, const Hook& hook, State state) const {
  const Place& place = error.place();
  return {
      error.kind(),
      fmt::format("{} (in {}, at the state {})", error.what(), hook.name, quote(default_label(codec, state))),
      {place.file, place.line != 0 ? place.line : hook.line}};
}

}  // namespace decant
