#pragma once

#include <functional>
#include <optional>
#include <shared_mutex>
#include <string_view>

#include "base/writer.hpp"

namespace decant {

/// Runs `work` in a forked child, and copies what it writes to `out`. An Error that it throws is rethrown.
///
/// Graphviz keeps global state, cannot be cancelled, and aborts when memory runs out.
/// In a child it can be stopped, and its failures become errors. `what` names the work in those.
void run_in_child(std::string_view what, Writer& out, const std::function<void(Writer&)>& work,
                  std::optional<double> timeout = {});

/// No child is forked while this is held. Graphviz uses Pango too, and would wait for ever for a lock that
/// another thread had at the fork.
[[nodiscard]] std::shared_lock<std::shared_mutex> hold_off_forks();

/// Kills and reaps the latest child, if it is still running. Safe in a signal handler.
void stop_child();

}  // namespace decant
