#pragma once

#include <array>
#include <csignal>
#include <functional>
#include <optional>
#include <string_view>

#include "base/writer.hpp"

namespace decant {

/// The signals by which a user or a shell ends a run.
inline constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

/// Runs `work` in a forked child, and copies what it writes to `out`. An Error that it throws is rethrown.
///
/// Graphviz and librsvg keep global state, cannot be cancelled, and abort when memory runs out.
/// In a child they can be stopped, and their failures become errors. `what` names the work in those.
void run_in_child(std::string_view what, Writer& out, const std::function<void(Writer&)>& work,
                  std::optional<double> timeout = {});

/// Kills and reaps the latest child, if it is still running. Safe in a signal handler.
void stop_child();

}  // namespace decant
