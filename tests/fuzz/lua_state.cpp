#include "fuzz.hpp"

namespace {

// Builds one value from the input twice, filling its tables in opposite orders, and once with a change.
// The first must come back with its floats and its lengths.
constexpr const char* puzzle = R"(
  local bytes, at = param("bytes", ""), 0
  local function byte() at = at + 1 return bytes:byte(at) or 0 end
  local function value(depth, backward)
    local kind = byte() % (depth > 6 and 6 or 9)
    if kind == 0 then return byte() end
    if kind == 1 then return backward and byte() - 128 or byte() - 128.0 end
    if kind == 2 then return byte() / 7 end
    if kind == 3 then return byte() % 2 == 0 end
    if kind == 4 then return string.char(byte()):rep(byte() % 50) end
    if kind == 5 then return byte() << byte() % 64 end
    local keys, values, result = {}, {}, {}
    for i = 1, byte() % 9 do
      local key = kind == 6 and i or kind == 7 and byte() % 8 or value(9, backward)
      if values[key] == nil then keys[#keys + 1] = key end
      values[key] = value(depth + 1, backward)
    end
    for i = 1, #keys do
      local key = keys[backward and #keys + 1 - i or i]
      result[key] = values[key]
    end
    return result
  end
  local function equal(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then return a == b end
    for key, item in pairs(a) do if not equal(item, b[key]) then return false end end
    for key in pairs(b) do if a[key] == nil then return false end end
    return true
  end
  local function alike(a, b)
    if type(a) ~= "table" then return math.type(a) == math.type(b) end
    for key, item in pairs(a) do if not alike(item, b[key]) then return false end end
    return #a == #b
  end
  local first = value(0, false)
  local other = value(0, false)
  at = 0
  starts = {first, value(0, true), other, with({first}, {})[1]}
  title = equal(first, other) and "1" or "2"
  function moves(state, move)
    local original = starts[equal(state, first) and 1 or 3]
    assert(equal(state, original) and alike(state, original) and alike(with({state})[1], original))
    move("same", state)
  end)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  const StateSpace space =
      explore(lua_model({"fuzz.lua", puzzle}, {.params = {{"bytes", std::string(data, data + size)}}}));
  fuzz::require(std::to_string(space.states()) == space.model().about.title);
  fuzz::require(!fuzz::render(space, "json").empty());
  return 0;
}
