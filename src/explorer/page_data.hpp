#pragma once

#include "base/writer.hpp"
#include "export/job.hpp"

namespace decant {

/// All that the explorer page knows, as JSON. app/data.js describes the fields.
void write_page_data(Job& job, Writer& out);

}  // namespace decant
