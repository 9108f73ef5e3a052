#pragma once

#include <memory>

#include "cli/arguments.hpp"
#include "decant/sources.hpp"
#include "decant/state_space.hpp"

namespace decant::cli {

/// The file that the operands name (`-` for standard input), or nothing if they are jugs.
std::optional<std::string> input_path(const Arguments& arguments);

/// `lua` has all but the parameters.
std::unique_ptr<Model> load_model(const Arguments& arguments, const ExploreOptions& explore, LuaOptions lua);

}  // namespace decant::cli
