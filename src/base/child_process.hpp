#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "base/writer.hpp"

namespace decant {

/// Runs `work` in a forked child, and copies what it writes to `out`. An Error that it throws is rethrown.
///
/// Graphviz and librsvg keep global state, cannot be cancelled, and abort when memory runs out.
/// In a child they can be stopped, and their failures become errors. `what` names the work in those.
void run_in_child(std::string_view what, Writer& out, const std::function<void(Writer&)>& work,
                  std::optional<double> timeout = {});

/// Kills and reaps the latest child, if it is still running. Safe in a signal handler.
void stop_child();

}  // namespace decant
