#include "base/limits.hpp"
#include "decant/sources.hpp"
#include "sources/input.hpp"

namespace decant {

std::unique_ptr<Model> read_lua(const std::string& path, const LuaOptions& options) {
  Input input(path);
  return lua_model({input.name(), input.whole(limits::lua_memory)}, options);
}

}  // namespace decant
