#pragma once

#include "draw/drawing.hpp"
#include "draw/style.hpp"
#include "scene/scene.hpp"

namespace decant {

Section draw_header(const Scene& scene, const Style& style, const Column& column);

}  // namespace decant
