#pragma once

#include <string>
#include <string_view>

namespace decant {

/// What Graphviz would show for a label of the node or edge called `name`.
std::string plain_label(std::string_view label, bool is_html, std::string_view name);

}  // namespace decant
