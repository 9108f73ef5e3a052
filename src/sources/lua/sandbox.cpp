#include "sources/lua/sandbox.hpp"

#include <charconv>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/lua/library.hpp"

namespace decant {
namespace {

// Lua shortens long file names in messages, so it gets a fixed one, which `raise` takes out again.
constexpr const char* chunk_name = "=puzzle";
constexpr std::string_view message_prefix = "puzzle:";
constexpr int handler_index = 1;

std::string overtime(double seconds) {
  return fmt::format("one call into Lua took more than {} s; look for an endless loop, or raise --timeout",
                     seconds);
}

}  // namespace

Sandbox::Sandbox(std::string file, const LuaOptions& options)
    : file_(std::move(file)),
      options_(options),
      lua_(lua_newstate(Heap::reallocate, &heap_)),
      watchdog_(
          options.timeout, [this] { interrupt(); },
          [this] {
            if (options_.on_stuck)
              options_.on_stuck(Error(Error::limit, overtime(options_.timeout), {file_}));
          }) {
  if (!lua_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(lua())) = this;
  lua_pushcfunction(lua(), note_line);
  run([this](lua_State* lua) {
    // Nearly all that lives is Lua's own library, which each collection would mark again.
    constexpr int pause_percent = 900;
    constexpr int speed_percent = 400;
    lua_gc(lua, LUA_GCINC, pause_percent, speed_percent, 0);
    open_library(lua);
    push_method<&Sandbox::print>(*this);
    lua_setglobal(lua, "print");
    push_method<&Sandbox::protected_call>(*this);
    lua_setglobal(lua, "pcall");
  });
}

Sandbox::~Sandbox() = default;

// A standing hook would halve Lua's speed. lua_sethook is made to be called while Lua runs.
void Sandbox::interrupt() {
  const lua_Hook stop = [](lua_State* lua, lua_Debug*) {
    guard(lua, [&]() -> int { throw Error(Error::limit, overtime(of(lua).options_.timeout)); });
  };
  lua_sethook(lua(), stop, LUA_MASKCOUNT, 1);
}

int Sandbox::note_line(lua_State* lua) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "l", &frame);
    if (frame.currentline <= 0) continue;
    of(lua).line_ = static_cast<std::size_t>(frame.currentline);
    break;
  }
  return 1;
}

void Sandbox::load(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
  const int status = luaL_loadbufferx(lua(), text.data(), text.size(), chunk_name, "t");
  if (status != LUA_OK) lua_error(lua());
}

void Sandbox::run(lua_CFunction function, void* body) {
  line_ = 0;
  lua_pushcfunction(lua(), function);
  lua_pushlightuserdata(lua(), body);
  watchdog_.enter();
  const int status = lua_pcall(lua(), 1, 0, handler_index);
  watchdog_.leave();
  if (status != LUA_OK) raise(status);
}

void Sandbox::raise(int status) {
  std::string message = lua_type(lua(), -1) == LUA_TSTRING || lua_type(lua(), -1) == LUA_TNUMBER
                            ? std::string(text_at(lua(), -1).substr(0, 1000))
                            : fmt::format("error was called with {}", kind_at(lua(), -1));
  lua_settop(lua(), handler_index);
  lua_sethook(lua(), nullptr, 0, 0);
  if (message.starts_with(message_prefix)) {
    const char* end =
        std::from_chars(&message[message_prefix.size()], message.data() + message.size(), line_).ptr;
    message.erase(0, static_cast<std::size_t>(end - message.data()) + 2);
  }
  if (status == LUA_ERRMEM)
    limit_ = fmt::format(
        "Lua ran out of memory (the limit is {} MiB); look for a table or string that keeps growing",
        limits::lua_memory / limits::mebibyte);
  if (message == "stack overflow" || message.starts_with("C stack overflow"))
    limit_ = "Lua's stack overflowed; look for endless recursion";
  if (const auto limit = std::exchange(limit_, std::nullopt))
    throw Error(Error::limit, *limit, {file_, line_});
  throw Error(Error::bad_input, one_line(valid_utf8(message)), {file_, line_});
}

int Sandbox::protected_call(lua_State* lua) {
  luaL_checkany(lua, 1);
  const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
  if (status == LUA_ERRMEM || limit_) return lua_error(lua);
  lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
  lua_insert(lua, 1);
  return lua_gettop(lua);
}

int Sandbox::print(lua_State* lua) {  // NOLINT(readability-make-member-function-const)
  std::vector<std::string> parts;
  for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
    push_as_text(lua, i);
    parts.push_back(one_line(valid_utf8(text_at(lua, -1))));
    lua_pop(lua, 1);
  }
  if (options_.print) options_.print(join(parts, "\t"));
  return 0;
}

}  // namespace decant
