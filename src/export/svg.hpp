#pragma once

#include "scene/scene.hpp"

namespace decant {

/// The figure in a few sentences, for a reader who cannot see it.
std::string describe_figure(const Scene& scene);

}  // namespace decant
