#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <vector>

#include "base/hash.hpp"
#include "decant/model.hpp"
#include "sources/lua/encoding.hpp"
#include "sources/lua/lua_api.hpp"

namespace decant {

/// Turns Lua values into states and back. Equal values give equal bytes.
class StateCodec {
 public:
  /// Appends the value at `index` to `out`. Gives false if these bytes would not bring it back as it is: it
  /// holds a whole float, or a list whose length reaches past a gap.
  bool encode(lua_State* lua, int index, std::string& out);
  /// Appends the value's exact form, which does.
  void encode_exactly(lua_State* lua, int index, std::string& out);
  /// Pushes a fresh copy of a state, from either form.
  void push(lua_State* lua, std::string_view form) const;

  /// The strings that `encoding::name` refers to.
  std::string_view name(std::size_t number) const { return names_[number].text; }
  std::size_t names() const { return names_.size(); }
  /// Takes over the numbering of a codec for another interpreter, and drops any names of its own.
  void share_names(lua_State* lua, const StateCodec& other);

 private:
  struct Name {
    std::string_view text;  // Lua's own copy, which the registry keeps alive
    int reference;
  };
  struct Field {
    std::size_t begin, key_size, size;
  };

  std::uint32_t number_name(lua_State* lua, int index);
  void put_state(lua_State* lua, int index, std::string& out);
  void put_float(lua_Number number, std::string& out);
  void put_value(lua_State* lua, int index, std::string& out);
  void put_key(lua_State* lua, int index, std::string& out);
  void put_table(lua_State* lua, int index, std::string& out);
  std::optional<lua_Integer> put_list(lua_State* lua, int index, std::string& out);
  void put_fields(lua_State* lua, int index, std::string& out, std::size_t begin, lua_Integer length);
  void push_value(lua_State* lua, encoding::Cursor& in) const;

  std::vector<Name> names_;
  tsl::robin_map<std::uint64_t, std::uint32_t, Scatter> name_numbers_;  // by the address of Lua's copy
  std::size_t shared_names_ = 0;
  std::vector<const void*> open_tables_;
  std::vector<Field> fields_;
  std::string scratch_;
  std::size_t values_ = 0;
  std::size_t begin_ = 0;
  bool wants_exact_form_ = false;
  bool lost_detail_ = false;
};

}  // namespace decant
