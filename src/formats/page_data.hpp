#pragma once

#include "formats/job.hpp"
#include "support/writer.hpp"

namespace decant {

/// All that the explorer page knows, as JSON. page/data.js describes the fields.
void write_page_data(Job& job, Writer& out);

}  // namespace decant
