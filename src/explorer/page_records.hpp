#pragma once

#include "explorer/page_shapes.hpp"
#include "explorer/records.hpp"

namespace decant {

/// What each record is: its id, label, roles, variables and picture.
void write_page_records(const View& view, const Scene& scene, const Records& records, const Typography& type,
                        PageShapes& shapes, JsonWriter& json);

}  // namespace decant
