#pragma once

#include <string>
#include <string_view>

namespace decant::dot {

/// If the `&` at the front of `text` begins an entity, takes that off and appends its character to `out`.
bool take_entity(std::string_view& text, std::string& out);

}  // namespace decant::dot
