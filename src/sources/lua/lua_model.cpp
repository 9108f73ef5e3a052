#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/input.hpp"
#include "sources/lua/exact_forms.hpp"
#include "sources/lua/state_text.hpp"
#include "sources/lua/tables.hpp"
#include "sources/lua/understudy.hpp"

namespace decant {
namespace {

// Smaller puzzles are done before a second interpreter would repay its loading.
constexpr std::size_t states_worth_an_understudy = 2000;
constexpr std::size_t fewest_shared = 16;
constexpr std::size_t most_shared = 4096;
// The lead keeps fewer, as it also adds every move to the graph.
constexpr std::size_t eighths_offered = 5;

class LuaModel final : public Model {
 public:
  LuaModel(Source source, const LuaOptions& options)
      : source_(std::move(source)), options_(options), script_(source_.name, options, moves) {
    about.title = default_title(source_.name);
    script_.load(source_.text, [&](lua_State* lua) { read_definitions(lua); });
  }

  void start(Successors& out) override {
    for (std::size_t i = 0; i < listed_.size(); ++i) hand_over(no_move, listed_.next(i), out);
  }

  void expand(State state, Successors& out) override {
    if (++expanded_ == states_worth_an_understudy) call_understudy();
    if (understudy_ && (is_questioned_ || (understudy_->has_failed() && understudy_->untaken() == 0)))
      understudy_.reset();
    if (understudy_ && take_from_understudy(state, out)) return;
    listed_.clear();
    script_.list_moves(formed(state), listed_);
    for (std::size_t i = 0; i < listed_.size(); ++i) hand_over(listed_.move(i), listed_.next(i), out);
  }

  bool is_goal(State state) const override { return ask(goal_, state); }
  // This is asked only of a state that is not yet in the graph, so the first form to arrive is the one kept.
  bool is_allowed(State state) const override {
    if (allowed_ && !ask(allowed_, state)) return false;
    if (is_arriving(state)) forms_.keep(state, arriving_.form);
    return true;
  }
  std::string json(State state) const override { return state_json(script_.codec, state); }

  std::string label(State state) const override {
    is_questioned_ = true;
    if (!label_) return default_label(script_.codec, state);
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
    is_questioned_ = true;
    if (!variables_) return state_variables(script_.codec, state);
    std::string record;
    call(variables_, state, [&](lua_State* lua) {
      lua_call(lua, 1, 1);
      if (!lua_istable(lua, -1))
        fail(Error::bad_input, "variables must return a table, not {}", kind_at(lua, -1));
      script_.codec.encode(lua, -1, record);
    });
    return state_variables(script_.codec, record);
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
  void read_definitions(lua_State* lua) {
    for (Hook* hook : {&goal_, &allowed_, &label_, &position_, &board_}) hook->find(lua);
    // A puzzle may well keep a list of its own under this name.
    if (lua_getglobal(lua, variables_.name) == LUA_TFUNCTION) variables_.find(lua);
    read_starts(lua);
    about.has_variables = true;
    about.labels_variables =
        !label_ && !variables_ && static_cast<std::uint8_t>(listed_.next(0).state.front()) == encoding::table;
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
    if (has_one) list_start(lua);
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
      list_start(lua);
    }
  }

  void list_start(lua_State* lua) {
    listed_.encode(lua, -1, script_.codec);
    listed_.add(no_move);
  }

  void hand_over(MoveId move, FormedState next, Successors& out) {
    arriving_ = next;
    out.add(move, next.state);
    arriving_ = {};
  }

  bool is_arriving(State state) const { return state.data() == arriving_.state.data(); }
  FormedState formed(State state) const {
    return is_arriving(state) ? arriving_ : FormedState{state, forms_.of(state)};
  }

  void call_understudy() {
    if (is_questioned_ || std::thread::hardware_concurrency() < 2 || !script_.is_as_loaded()) return;
    try {
      understudy_ = std::make_unique<Understudy>(source_, options_, script_, moves);
    } catch (const std::exception&) {  // with no room for it or its threads, one interpreter does the work
      understudy_.reset();
    }
  }

  void offer_run(const Successors& out) {
    const std::size_t done = understudy_->untaken();
    const std::size_t shared = std::min(out.waiting() - done, most_shared);
    if (shared < fewest_shared) return;
    std::vector<FormedState> run(shared * eighths_offered / 8);
    for (std::size_t later = done + shared - run.size(); FormedState & state : run)
      state = formed(out.upcoming(++later));
    understudy_->begin(std::move(run));
  }

  bool take_from_understudy(State state, Successors& out) {
    const bool is_taken =
        understudy_->take(state, [&](MoveId move, FormedState next) { hand_over(move, next, out); });
    if (understudy_->is_free()) offer_run(out);
    return is_taken;
  }

  template <class Finish>
  void call(const Hook& hook, State state, Finish finish) const {
    is_questioned_ = true;
    script_.call(hook, formed(state), finish);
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

  Source source_;
  LuaOptions options_;
  mutable Script script_;
  Hook goal_{"goal"}, allowed_{"allowed"}, label_{"label"}, position_{"position"}, board_{"board"},
      variables_{"variables"};
  MoveList listed_;
  FormedState arriving_;
  mutable ExactForms forms_;

  std::size_t expanded_ = 0;
  // Between two calls of `moves`, another hook could see what the first left, or leave something for the
  // second. `allowed` and `--avoid` ask about the start, so they keep the understudy away from the beginning.
  mutable bool is_questioned_ = false;
  std::unique_ptr<Understudy> understudy_;
};

}  // namespace

std::unique_ptr<Model> lua_model(Source source, const LuaOptions& options) {
  Input input(std::move(source));
  return std::make_unique<LuaModel>(Source{input.name(), input.whole(limits::lua_memory)}, options);
}

}  // namespace decant
