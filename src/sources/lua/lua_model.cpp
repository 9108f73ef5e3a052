#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/input.hpp"
#include "sources/lua/exact_forms.hpp"
#include "sources/lua/params.hpp"
#include "sources/lua/sandbox.hpp"
#include "sources/lua/state_text.hpp"
#include "sources/lua/tables.hpp"

namespace decant {
namespace {

/// One of the functions that a puzzle may define.
struct Hook {
  const char* name;
  int reference = LUA_NOREF;
  std::size_t line = 0;

  explicit operator bool() const { return reference != LUA_NOREF; }

  void find(lua_State* lua) {
    const int type = lua_getglobal(lua, name);
    if (type == LUA_TNIL) return lua_pop(lua, 1);
    if (type != LUA_TFUNCTION)
      fail(Error::bad_input, "{} must be a function, not {}", name, kind_at(lua, -1));
    lua_Debug info{};
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &info);
    line = static_cast<std::size_t>(std::max(info.linedefined, 0));
    reference = luaL_ref(lua, LUA_REGISTRYINDEX);
  }
};

class LuaModel final : public Model {
 public:
  LuaModel(const Source& source, const LuaOptions& options)
      : params_(options.params), sandbox_(source.name, options) {
    about.title = default_title(source.name);
    sandbox_.run([&](lua_State* lua) {
      sandbox_.push_method<&Params::param>(params_);
      lua_setglobal(lua, "param");
      sandbox_.push_method<&LuaModel::move>(*this);
      move_function_ = luaL_ref(lua, LUA_REGISTRYINDEX);
      sandbox_.load(source.text);
      lua_call(lua, 0, 0);
      read_definitions(lua);
    });
    params_.check_all_used();
  }

  void start(Successors& out) override { hand_over(out); }

  void expand(State state, Successors& out) override {
    expanding_ = true;
    call(moves_, state, [&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, move_function_);
      lua_call(lua, 2, 1);
      if (pending_.empty() && lua_istable(lua, -1) && lua_rawlen(lua, -1) > 0)
        fail(Error::bad_input, "moves returned a list; call move(name, next) for each move instead");
    });
    expanding_ = false;
    hand_over(out);
  }

  bool is_goal(State state) const override { return ask(goal_, state); }
  // This is asked only of a state that is not yet in the graph, so the first form to arrive is the one kept.
  bool is_allowed(State state) const override {
    if (allowed_ && !ask(allowed_, state)) return false;
    if (is_arriving(state)) forms_.keep(state, arriving_.form);
    return true;
  }
  std::string json(State state) const override { return state_json(codec_, state); }

  std::string label(State state) const override {
    if (!label_) return default_label(codec_, state);
    std::string text;
    call(label_, state, [&](lua_State* lua) {
      lua_call(lua, 1, 1);
      if (lua_isstring(lua, -1) == 0)
        fail(Error::bad_input, "label must return a string, not {}", kind_at(lua, -1));
      text = text_at(lua, -1);
    });
    return text;
  }

  std::string brief_label(State state) const override {
    constexpr std::size_t longest_unspaced = 28;
    std::string text = label(state);
    const bool lists_numbers = !label_ && static_cast<std::uint8_t>(state.front()) == encoding::list &&
                               text.size() > 2 &&
                               text.find_first_not_of("0123456789-, ", 1) == text.size() - 1;
    if (!lists_numbers) return text;
    if (text.size() <= longest_unspaced) std::erase(text, ' ');
    return text.substr(1, text.size() - 2);
  }

  Variables variables(State state, std::string_view /*only*/) const override {
    if (!variables_) return state_variables(codec_, state);
    std::string record;
    call(variables_, state, [&](lua_State* lua) {
      lua_call(lua, 1, 1);
      if (!lua_istable(lua, -1))
        fail(Error::bad_input, "variables must return a table, not {}", kind_at(lua, -1));
      codec_.encode(lua, -1, record);
    });
    return state_variables(codec_, record);
  }

  Point position(State state) const override {
    Point point;
    call(position_, state, [&](lua_State* lua) {
      lua_call(lua, 1, 2);
      point = {lua_tonumber(lua, -2), lua_tonumber(lua, -1)};
      if (lua_type(lua, -2) != LUA_TNUMBER || lua_type(lua, -1) != LUA_TNUMBER ||
          !std::isfinite(point.x + point.y))
        fail(Error::bad_input, "position must return two finite numbers, x and y");
    });
    return point;
  }

  std::vector<std::string> board(State state) const override {
    std::vector<std::string> rows;
    call(board_, state, [&](lua_State* lua) {
      lua_call(lua, 1, 1);
      if (!lua_istable(lua, -1))
        fail(Error::bad_input, "board must return a list of strings, not {}", kind_at(lua, -1));
      if (lua_rawgeti(lua, -1, 0) != LUA_TNIL)
        fail(Error::bad_input, "the board has a row 0; number its rows from 1");
      lua_pop(lua, 1);
      for (lua_Integer row = 1; lua_rawgeti(lua, -1, row) != LUA_TNIL; ++row) {
        if (lua_isstring(lua, -1) == 0)
          fail(Error::bad_input, "row {} of the board is {}, not a string", row, kind_at(lua, -1));
        rows.emplace_back(text_at(lua, -1));
        lua_pop(lua, 1);
        if (rows.size() > limits::board_side) break;  // the storyboard refuses it
      }
    });
    return rows;
  }

 private:
  struct Pending {
    MoveId move;
    std::size_t state_end;
    std::size_t end;  // of the exact form, which follows if it differs
  };
  struct Arrival {
    State state;
    std::string_view form;
  };

  void read_definitions(lua_State* lua) {
    for (Hook* hook : {&moves_, &goal_, &allowed_, &label_, &position_, &board_}) hook->find(lua);
    // A puzzle may well keep a list of its own under this name.
    if (lua_getglobal(lua, variables_.name) == LUA_TFUNCTION) variables_.find(lua);
    read_starts(lua);
    about.has_variables = true;
    about.labels_variables =
        !label_ && !variables_ && static_cast<std::uint8_t>(bytes_.front()) == encoding::table;
    if (!moves_) fail(Error::bad_input, "the puzzle defines no global function moves(state, move)");
    about.has_goal = static_cast<bool>(goal_);
    about.has_positions = static_cast<bool>(position_);
    about.has_boards = static_cast<bool>(board_);
    for (const auto& [name, text] : {std::pair("title", &about.title), {"reading", &about.reading}}) {
      if (lua_getglobal(lua, name) == LUA_TNIL) continue;
      if (lua_isstring(lua, -1) == 0)
        fail(Error::bad_input, "{} must be a string, not {}", name, kind_at(lua, -1));
      if (text_at(lua, -1).size() > limits::label_bytes)
        fail(Error::limit, "{} is longer than {} bytes; shorten it", name, grouped(limits::label_bytes));
      *text = valid_utf8(text_at(lua, -1));
    }
    if (board_) read_colors(lua);
  }

  // A puzzle may well keep a list or a table of its own under this name. It has no key of one character.
  void read_colors(lua_State* lua) {
    if (lua_getglobal(lua, "colors") != LUA_TTABLE) return;
    const int table = lua_gettop(lua);
    bool is_by_character = false;
    std::map<std::string, std::string> colors;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 2)) {
      const bool is_text = lua_type(lua, -2) == LUA_TSTRING;
      lua_pushvalue(lua, -2);  // as reading a number's text would change the key
      const std::string piece = valid_utf8(lua_isstring(lua, -1) != 0 ? text_at(lua, -1) : "");
      is_by_character |= is_text && code_points(piece).size() == 1;
      colors[piece] = lua_type(lua, -2) == LUA_TSTRING ? text_at(lua, -2) : kind_at(lua, -2);
    }
    if (is_by_character) about.colors = std::move(colors);
  }

  void read_starts(lua_State* lua) {
    const bool has_one = lua_getglobal(lua, "start") != LUA_TNIL;
    if (has_one) remember(lua, no_move, -1);
    const bool has_list = lua_getglobal(lua, "starts") != LUA_TNIL;
    if (has_one && has_list) fail(Error::bad_input, "the puzzle sets both start and starts; keep one");
    if (has_one) return;
    if (!has_list) fail(Error::bad_input, "the puzzle sets no global start (or starts, a list)");
    if (!lua_istable(lua, -1)) fail(Error::bad_input, "starts must be a list of states");
    const int list = lua_gettop(lua);
    flatten(lua, list);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, list) != 0; lua_pop(lua, 1), ++count)
      if (lua_isinteger(lua, -2) == 0 || lua_tointeger(lua, -2) < 1)
        fail(Error::bad_input, "starts must be a list of states, with no keys but 1, 2, 3 and on");
    if (count == 0) fail(Error::bad_input, "starts must be a list of states");
    for (lua_Integer place = 1; place <= count; ++place, lua_pop(lua, 1)) {
      if (lua_rawgeti(lua, list, place) == LUA_TNIL)
        fail(Error::bad_input, "starts has a gap: starts[{}] is nil", place);
      remember(lua, no_move, -1);
    }
  }

  int move(lua_State* lua) {
    if (!expanding_) fail(Error::bad_input, "move can be called only while moves runs");
    if (lua_isstring(lua, 1) == 0)
      fail(Error::bad_input, "move(name, next) needs a string as the name, not {}", kind_at(lua, 1));
    const std::string_view name = text_at(lua, 1);
    if (lua_isnoneornil(lua, 2))
      fail(Error::bad_input, "move {} was given nil as the next state", quote(name));
    Decimal cost = 1;
    if (!lua_isnoneornil(lua, 3)) {
      if (lua_type(lua, 3) != LUA_TNUMBER)
        fail(Error::bad_input, "move {} needs a number as its cost, not {}", quote(name), kind_at(lua, 3));
      cost = lua_isinteger(lua, 3) != 0 ? Decimal(lua_tointeger(lua, 3)) : Decimal(lua_tonumber(lua, 3));
    }
    remember(lua, moves.intern(name, cost), 2);
    return 0;
  }

  // States wait here until Lua has returned, since adding one calls back into Lua.
  void remember(lua_State* lua, MoveId move, int index) {
    bytes_.resize(pending_.empty() ? 0 : pending_.back().end);  // a pcall may have left half a state
    const bool is_exact = codec_.encode(lua, index, bytes_);
    const std::size_t state_end = bytes_.size();
    if (!is_exact) codec_.encode_exactly(lua, index, bytes_);
    pending_.push_back({move, state_end, bytes_.size()});
    if (bytes_.size() + pending_.size() * sizeof(Pending) > limits::lua_memory / 4)
      fail(Error::limit, "one state has over {}; look for an endless loop", counted(pending_.size(), "move"));
  }

  void hand_over(Successors& out) {
    std::size_t begin = 0;
    for (const Pending& next : pending_) {
      arriving_ = {{&bytes_[begin], next.state_end - begin},
                   {&bytes_[next.state_end], next.end - next.state_end}};
      out.add(next.move, arriving_.state);
      begin = next.end;
    }
    arriving_ = {};
    pending_.clear();
  }

  bool is_arriving(State state) const { return state.data() == arriving_.state.data(); }

  std::string_view form_of(State state) const {
    if (!is_arriving(state)) return forms_.of(state);
    return arriving_.form.empty() ? state : arriving_.form;
  }

  /// Pushes the hook and a copy of the state, for `finish` to call.
  template <class Finish>
  void call(const Hook& hook, State state, Finish finish) const {
    try {
      sandbox_.run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hook.reference);
        codec_.push(lua, form_of(state));
        finish(lua);
      });
    } catch (const Error& error) {
      const Place& place = error.place();
      throw Error(error.kind(),
                  fmt::format("{} (in {}, at the state {})", error.what(), hook.name,
                              quote(default_label(codec_, state))),
                  {place.file, place.line != 0 ? place.line : hook.line});
    }
  }

  bool ask(const Hook& hook, State state) const {
    bool answer = false;
    call(hook, state, [&](lua_State* lua) {
      lua_call(lua, 1, 1);
      if (lua_type(lua, -1) == LUA_TNUMBER && lua_tonumber(lua, -1) == 0)
        fail(Error::bad_input, "{} returned 0, which is true in Lua; return true or false", hook.name);
      answer = lua_toboolean(lua, -1) != 0;
    });
    return answer;
  }

  Params params_;
  mutable Sandbox sandbox_;
  mutable StateCodec codec_;
  Hook moves_{"moves"}, goal_{"goal"}, allowed_{"allowed"}, label_{"label"}, position_{"position"},
      board_{"board"}, variables_{"variables"};
  int move_function_ = LUA_NOREF;
  bool expanding_ = false;
  std::vector<Pending> pending_;
  std::string bytes_;
  Arrival arriving_;
  mutable ExactForms forms_;
};

}  // namespace

std::unique_ptr<Model> lua_model(Source source, const LuaOptions& options) {
  Input input(std::move(source));
  return std::make_unique<LuaModel>(Source{input.name(), input.whole(limits::lua_memory)}, options);
}

}  // namespace decant
