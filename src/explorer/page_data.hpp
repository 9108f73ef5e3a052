#pragma once

#include "base/writer.hpp"
#include "draw/figure.hpp"
#include "transform/view.hpp"

namespace decant {

/// All that the explorer page knows, as JSON. app/model/data.js describes the fields.
void write_page_data(const View& view, const Figure& figure, const OutputOptions& options, Writer& out);

}  // namespace decant
