#pragma once

#include "base/writer.hpp"
#include "export/paint/pixels.hpp"

namespace decant {

/// Uses the pixels up. cairo's own writer cannot be told to compress quickly.
void write_png_file(Pixels& pixels, bool has_alpha, Writer& out);

}  // namespace decant
