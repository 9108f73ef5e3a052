#pragma once

#include <string>

namespace decant {

/// Readies DOT for cgraph: blanks out `strict`, under which parallel transitions would merge, and refuses
/// what cgraph would read only in part. Errors carry a line but no file.
void prepare_dot(std::string& text);

}  // namespace decant
