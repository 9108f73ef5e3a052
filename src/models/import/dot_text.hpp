#pragma once

#include <string>
#include <string_view>

namespace decant {

/// Readies DOT for cgraph: blanks out `strict`, under which parallel transitions would merge, and refuses
/// what cgraph would read only in part. Errors carry a line but no file.
void prepare_dot(std::string& text);

/// What Graphviz would show for a label of the node or edge called `name`.
std::string plain_label(std::string_view label, bool is_html, std::string_view name);

}  // namespace decant
