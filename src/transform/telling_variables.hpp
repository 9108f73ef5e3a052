#pragma once

#include <string>
#include <vector>

#include "decant/state_space.hpp"

namespace decant {

/// Choices of one or two variables that are likely to make a few telling groups, the likeliest first.
/// Only a sample of the states is read.
std::vector<std::vector<std::string>> telling_variables(const StateSpace& space);

}  // namespace decant
