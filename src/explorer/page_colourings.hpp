#pragma once

#include "base/json_writer.hpp"
#include "scene/scene.hpp"

namespace decant {

/// The tints that `--color-by` would give for each distance, and for each path whose values differ.
void write_page_colourings(const View& view, const Scene& scene, JsonWriter& json);

}  // namespace decant
