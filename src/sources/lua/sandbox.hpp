#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "decant/sources.hpp"
#include "sources/lua/heap.hpp"
#include "sources/lua/lua_api.hpp"
#include "sources/lua/watchdog.hpp"

namespace decant {

/// A Lua interpreter with no way out, bounded in memory and in the time of each call.
class Sandbox {
 public:
  Sandbox(std::string file, const LuaOptions& options);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  lua_State* lua() const { return lua_.get(); }

  /// Runs `body(lua)` under protection and against the clock. Any fault leaves as an Error with its line.
  template <class Body>
  void run(Body body) {
    run(
        [](lua_State* lua) {
          return guard(lua, [&] {
            (*static_cast<Body*>(lua_touserdata(lua, 1)))(lua);
            return 0;
          });
        },
        &body);
  }

  /// Lua would swallow a C++ exception, so each function that it calls turns them into Lua errors.
  template <class Body>
  static int guard(lua_State* lua, Body&& body) {
    try {
      return body();
    } catch (const Error& error) {
      if (error.kind() == Error::limit) of(lua).limit_ = error.what();
      push_text(lua, error.what());
    } catch (const std::bad_alloc&) {
      of(lua).limit_ = "out of memory";
      lua_pushnil(lua);
    }
    return lua_error(lua);
  }

  /// Pushes a function that calls `(owner.*method)(lua)`.
  template <auto method, class Owner>
  void push_method(Owner& owner) {
    lua_pushlightuserdata(lua(), &owner);
    lua_pushcclosure(
        lua(),
        [](lua_State* state) {
          return guard(state, [&] {
            return (static_cast<Owner*>(lua_touserdata(state, lua_upvalueindex(1)))->*method)(state);
          });
        },
        1);
  }

  /// Makes the call that is running fail as too slow. Any thread may ask.
  void interrupt();

  /// Compiles the file's text and pushes it as a function.
  void load(std::string_view text);

 private:
  struct Close {
    void operator()(lua_State* lua) const { lua_close(lua); }
  };
  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
  static int note_line(lua_State* lua);
  void run(lua_CFunction function, void* body);
  [[noreturn]] void raise(int status);
  int print(lua_State* lua);
  int protected_call(lua_State* lua);

  std::string file_;
  LuaOptions options_;
  Heap heap_;
  std::size_t line_ = 0;
  std::optional<std::string> limit_;  // once a limit is passed, no pcall may carry on
  std::unique_ptr<lua_State, Close> lua_;
  Watchdog watchdog_;
};

template <lua_CFunction function>
int guarded(lua_State* lua) {
  return Sandbox::guard(lua, [&] { return function(lua); });
}

}  // namespace decant
