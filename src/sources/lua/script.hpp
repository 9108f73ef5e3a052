#pragma once

#include "sources/lua/params.hpp"
#include "sources/lua/sandbox.hpp"
#include "sources/lua/snapshot.hpp"
#include "sources/lua/state_codec.hpp"

namespace decant {

/// One of the functions that a puzzle may define.
struct Hook {
  const char* name;
  int reference = LUA_NOREF;
  std::size_t line = 0;

  explicit operator bool() const { return reference != LUA_NOREF; }
  void find(lua_State* lua);
};

/// A state, and its exact form, which is empty if the state's own bytes tell all.
struct FormedState {
  State state;
  std::string_view form;
};

/// Moves wait here until Lua has returned, since adding one to the graph calls back into Lua.
class MoveList {
 public:
  std::size_t size() const { return entries_.size(); }
  std::size_t bytes() const { return bytes_.size() + entries_.size() * sizeof(Entry); }
  MoveId move(std::size_t i) const { return entries_[i].move; }
  FormedState next(std::size_t i) const {
    const char* all = bytes_.data();
    return {{all + begin(i), all + entries_[i].state_end},
            {all + entries_[i].state_end, all + entries_[i].end}};
  }
  void clear() {
    entries_.clear();
    bytes_.clear();
  }

  /// Makes the value at `index` the state to which the next `add` leads.
  void encode(lua_State* lua, int index, StateCodec& codec);
  void add(MoveId move) { entries_.push_back({move, state_end_, bytes_.size()}); }

 private:
  struct Entry {
    MoveId move;
    std::size_t state_end;
    std::size_t end;  // of the exact form
  };
  std::size_t begin(std::size_t i) const { return i == 0 ? 0 : entries_[i - 1].end; }

  std::vector<Entry> entries_;
  std::string bytes_;
  std::size_t state_end_ = 0;
};

/// A puzzle's file, loaded into an interpreter of its own.
class Script {
 public:
  /// Its moves are named in `moves`.
  Script(std::string file, const LuaOptions& options, MoveTable& moves);

  /// Runs the file, and then `read`, which finds what else it defines.
  void load(std::string_view text, const std::function<void(lua_State*)>& read);
  /// Appends to `out`.
  void list_moves(FormedState from, MoveList& out);
  /// Whether no call has left anything behind, so that a script just loaded would do as this one.
  bool is_as_loaded();
  /// Ends a call that another thread is making.
  void interrupt() { sandbox_.interrupt(); }

  /// Pushes the hook and a copy of the state, for `finish` to call.
  template <class Finish>
  void call(const Hook& hook, FormedState at, Finish finish) {
    try {
      sandbox_.run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hook.reference);
        codec.push(lua, at.form.empty() ? at.state : at.form);
        finish(lua);
      });
    } catch (const Error& error) {
      throw placed(error, hook, at.state);
    }
  }

  /// Makes this script's codec number its names as the other's does.
  void share_names(const Script& other);

  StateCodec codec;

 private:
  int move(lua_State* lua);
  Error placed(const Error& error, const Hook& hook, State state) const;

  MoveTable& moves_;
  Params params_;
  Sandbox sandbox_;
  Snapshot loaded_;
  Hook moves_hook_{"moves"};
  int move_function_ = LUA_NOREF;
  MoveList* listing_ = nullptr;  // while `moves` runs
  std::size_t first_listed_ = 0;
  std::size_t bytes_before_ = 0;
};

}  // namespace decant
