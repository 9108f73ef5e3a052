#include "sources/lua/state_codec.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sources/lua/tables.hpp"

namespace decant {
namespace {

using namespace encoding;

// Lua keeps one copy of each string up to this size, so its address identifies it.
constexpr std::size_t longest_interned = 40;

void put_tag(std::string& out, Tag tag) { out += static_cast<char>(tag); }

void put_integer(lua_Integer whole, std::string& out) {
  if (whole >= 0 && whole < integer) {
    out += static_cast<char>(whole);
  } else {
    put_tag(out, integer);
    out += bytes_of(whole);
  }
}

}  // namespace

bool StateCodec::encode(lua_State* lua, int index, std::string& out) {
  wants_exact_form_ = lost_detail_ = false;
  put_state(lua, index, out);
  return !lost_detail_;
}

void StateCodec::encode_exactly(lua_State* lua, int index, std::string& out) {
  wants_exact_form_ = true;
  put_state(lua, index, out);
}

void StateCodec::put_state(lua_State* lua, int index, std::string& out) {
  open_tables_.clear();
  fields_.clear();
  values_ = 0;
  begin_ = out.size();
  put_value(lua, lua_absindex(lua, index), out);
}

void StateCodec::put_float(lua_Number number, std::string& out) {
  if (std::isnan(number)) fail(Error::bad_input, "a state cannot hold NaN, which equals nothing");
  lua_Integer whole = 0;
  const bool is_whole = std::floor(number) == number && lua_numbertointeger(number, &whole);
  if (!is_whole || (wants_exact_form_ && whole == 0 && std::signbit(number))) {
    put_tag(out, real);
    out += bytes_of(number);
    return;
  }
  lost_detail_ = true;
  if (wants_exact_form_) put_tag(out, whole_float);
  put_integer(whole, out);
}

void StateCodec::put_value(lua_State* lua, int index, std::string& out) {
  if (++values_ > limits::lua_state_values)
    fail(Error::limit, "a state holds more than {} values; look for a list that keeps growing",
         grouped(limits::lua_state_values));
  if (lua_isinteger(lua, index) != 0) return put_integer(lua_tointeger(lua, index), out);
  switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return put_float(lua_tonumber(lua, index), out);
    case LUA_TBOOLEAN: return put_tag(out, lua_toboolean(lua, index) != 0 ? yes : no);
    case LUA_TTABLE: return put_table(lua, index, out);
    case LUA_TSTRING: {
      const std::string_view string = text_at(lua, index);
      if (out.size() - begin_ + string.size() > limits::lua_state_bytes)
        fail(Error::limit, "a state is larger than {} bytes; look for a string that keeps growing",
             grouped(limits::lua_state_bytes));
      put_tag(out, text);
      put_size(out, string.size());
      out += string;
      return;
    }
    default:
      fail(Error::bad_input, "a state cannot hold {}; use numbers, strings, booleans and tables",
           kind_at(lua, index));
  }
}

void StateCodec::put_key(lua_State* lua, int index, std::string& out) {
  const int type = lua_type(lua, index);
  if (type == LUA_TTABLE) fail(Error::bad_input, "a state cannot have a table as a key");
  if (type != LUA_TSTRING) return put_value(lua, index, out);
  if (lua_rawlen(lua, index) > longest_interned) return put_value(lua, index, out);
  put_tag(out, encoding::name);
  put_size(out, number_name(lua, index));
}

std::uint32_t StateCodec::number_name(lua_State* lua, int index) {
  const std::string_view key = text_at(lua, index);
  const auto address = reinterpret_cast<std::uintptr_t>(key.data());
  if (const auto known = name_numbers_.find(address); known != name_numbers_.end()) return known->second;
  lua_pushvalue(lua, index);
  names_.push_back({key, luaL_ref(lua, LUA_REGISTRYINDEX)});
  return name_numbers_.emplace(address, names_.size() - 1).first->second;
}

void StateCodec::share_names(lua_State* lua, const StateCodec& other) {
  for (; names_.size() > shared_names_; names_.pop_back()) {
    name_numbers_.erase(reinterpret_cast<std::uintptr_t>(names_.back().text.data()));
    luaL_unref(lua, LUA_REGISTRYINDEX, names_.back().reference);
  }
  for (; shared_names_ < other.names(); ++shared_names_) {
    push_text(lua, other.name(shared_names_));
    number_name(lua, -1);
    lua_pop(lua, 1);
  }
}

void StateCodec::put_table(lua_State* lua, int index, std::string& out) {
  const void* address = lua_topointer(lua, index);
  if (std::ranges::find(open_tables_, address) != open_tables_.end())
    fail(Error::bad_input, "a state cannot hold a cycle: one of its tables contains itself");
  if (open_tables_.size() == limits::lua_nesting)
    fail(Error::limit, "a state nests more than {} tables deep; flatten it", limits::lua_nesting);
  luaL_checkstack(lua, 4, nullptr);
  open_tables_.push_back(address);
  flatten(lua, index);
  const std::size_t begin = out.size();
  if (const auto listed = put_list(lua, index, out)) put_fields(lua, index, out, begin, *listed);
  open_tables_.pop_back();
}

// The usual case, in one pass: Lua yields the keys 1, 2, 3 and no others. On meeting another key, this leaves
// only the values so far, and gives their number.
std::optional<lua_Integer> StateCodec::put_list(lua_State* lua, int index, std::string& out) {
  const std::size_t begin = out.size();
  put_tag(out, list);
  put_size(out, lua_rawlen(lua, index));
  const std::size_t header = out.size() - begin;
  const int key = lua_gettop(lua) + 1;
  lua_Integer count = 0;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_settop(lua, key), ++count) {
    if (lua_isinteger(lua, key) == 0 || lua_tointeger(lua, key) != count + 1) {
      lua_settop(lua, key - 1);
      out.erase(begin, header);
      return count;
    }
    put_value(lua, key + 1, out);
  }
  return {};
}

// The first `length` values are already written, from `begin`.
void StateCodec::put_fields(lua_State* lua, int index, std::string& out, std::size_t begin,
                            lua_Integer length) {
  const int key = lua_gettop(lua) + 1;
  for (; lua_rawgeti(lua, index, length + 1) != LUA_TNIL; lua_settop(lua, key - 1), ++length)
    put_value(lua, key, out);
  const std::size_t list_size = out.size() - begin;

  const std::size_t first_field = fields_.size();
  while (lua_next(lua, index) != 0) {
    const lua_Integer place = length > 0 && lua_isinteger(lua, key) != 0 ? lua_tointeger(lua, key) : 0;
    if (place < 1 || place > length) {
      const std::size_t field = out.size();
      put_key(lua, key, out);
      const std::size_t key_size = out.size() - field;
      put_value(lua, key + 1, out);
      fields_.push_back({field - begin, key_size, out.size() - field});
    }
    lua_settop(lua, key);
  }

  scratch_.assign(out, begin);
  out.resize(begin);
  const std::span fields(fields_.data() + first_field, fields_.size() - first_field);
  std::ranges::sort(fields, [&](const Field& a, const Field& b) {
    const char* left = &scratch_[a.begin];
    const char* right = &scratch_[b.begin];
    const auto [l, r] = std::mismatch(left, left + a.key_size, right, right + b.key_size);
    return l != left + a.key_size && r != right + b.key_size && *l < *r;  // no key is a prefix of another
  });
  const lua_Unsigned seen_length = lua_rawlen(lua, index);
  const bool spans_gap = seen_length != static_cast<lua_Unsigned>(length);
  lost_detail_ = lost_detail_ || spans_gap;
  if (spans_gap && wants_exact_form_) {
    put_tag(out, gapped);
    put_size(out, static_cast<std::size_t>(array_size_for(lua, index, seen_length)));
  } else {
    put_tag(out, fields.empty() ? list : table);
  }
  put_size(out, static_cast<std::size_t>(length));
  if (!fields.empty()) put_size(out, fields.size());
  out.append(scratch_, 0, list_size);
  for (const Field& field : fields) out.append(scratch_, field.begin, field.size);
  fields_.resize(first_field);
}

void StateCodec::push(lua_State* lua, std::string_view form) const {
  Cursor in{form.data()};
  push_value(lua, in);
}

void StateCodec::push_value(lua_State* lua, Cursor& in) const {
  switch (const std::uint8_t tag = in.byte()) {
    case integer: return lua_pushinteger(lua, in.fixed<lua_Integer>());
    case real: return lua_pushnumber(lua, in.fixed<lua_Number>());
    case whole_float: {
      const std::uint8_t small = in.byte();
      return lua_pushnumber(lua, static_cast<lua_Number>(small == integer ? in.fixed<lua_Integer>() : small));
    }
    case no:
    case yes: return lua_pushboolean(lua, tag == yes ? 1 : 0);
    case text: return push_text(lua, in.bytes(in.size()));
    case encoding::name: lua_rawgeti(lua, LUA_REGISTRYINDEX, names_[in.size()].reference); return;
    case list:
    case table:
    case gapped: {
      const int array_size = tag == gapped ? static_cast<int>(in.size()) : 0;
      const auto length = static_cast<int>(in.size());
      const int fields = tag == list ? 0 : static_cast<int>(in.size());
      luaL_checkstack(lua, 3, nullptr);
      tag == gapped ? lua_createtable(lua, array_size, length + fields)
                    : lua_createtable(lua, length, fields);
      for (int place = 1; place <= length; ++place) {
        push_value(lua, in);
        lua_rawseti(lua, -2, place);
      }
      for (int field = 0; field < fields; ++field) {
        push_value(lua, in);
        push_value(lua, in);
        lua_rawset(lua, -3);
      }
      return;
    }
    default: return lua_pushinteger(lua, tag);
  }
}

}  // namespace decant
