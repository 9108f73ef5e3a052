#pragma once

#include <string>

#include "scene/scene.hpp"

namespace decant {

/// Takes out of the states' texts the variables that are the same in all, and gives a sentence that says them
/// once. Empty if there are none.
std::string lift_constants(const View& view, std::vector<SceneState>& states);

}  // namespace decant
