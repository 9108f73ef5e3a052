#pragma once

#include "scene/scene.hpp"

namespace decant {

void add_landmarks(const View& view, Scene& scene);
/// Of every state. Throws if the model has none.
void add_pictures(const View& view, Scene& scene);

}  // namespace decant
