#pragma once

#include "base/json_writer.hpp"
#include "explorer/records.hpp"

namespace decant {

/// The distances and best ways to each record and on from it, and how sure they are.
void write_page_ways(const View& view, const Scene& scene, const Records& records, JsonWriter& json);

/// Every step of traces through the whole graph, with its arc where the scene has one.
void write_page_traces(const View& view, const Scene& scene, const Records& records,
                       const std::vector<Trace>& traces, JsonWriter& json);

}  // namespace decant
