#pragma once

#include <functional>
#include <string>

#include "base/writer.hpp"
#include "export/job.hpp"

namespace decant {

/// Writes DOT without building a graph. `next_position`, if given, is called for each state in turn.
void write_streamed_dot(const Job& job, Writer& out, const std::function<std::string()>& next_position = {});

}  // namespace decant
