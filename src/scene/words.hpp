#pragma once

#include "scene/scene.hpp"

namespace decant {

/// The heading, the facts, the captions and the verdict.
void add_words(const View& view, const std::optional<std::string>& title, Scene& scene);

}  // namespace decant
