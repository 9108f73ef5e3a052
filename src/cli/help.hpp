#pragma once

#include <string>

namespace decant::cli {

std::string help_text();

}  // namespace decant::cli
