#include "cli/progress.hpp"

#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "base/terminal.hpp"
#include "base/text.hpp"

namespace decant::cli {

Progress::Progress() {
  if (isatty(STDERR_FILENO) == 0) return;

  thread_ = std::thread(&Progress::show, this);
}

void Progress::stage(std::string doing) {
  const std::lock_guard lock(mutex_);
  doing_ = for_terminal(one_line(std::move(doing)));
  states_ = 0;
}

void Progress::count(std::size_t states) {
  const std::lock_guard lock(mutex_);
  states_ = states;
}

void Progress::finish() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Progress::show() {
  using namespace std::chrono_literals;
  const auto began = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  std::size_t shown = 0;
  for (auto wait = 1000ms; !wake_.wait_for(lock, wait, [&] { return done_; }); wait = 200ms) {
    const std::string line =
        fmt::format("{}{} ({} s)", doing_, states_ > 0 ? ": " + counted(states_, "state") : "",
                    (std::chrono::steady_clock::now() - began) / 1s);
    const std::size_t columns = columns_in(line);
    shown = std::max(shown, columns);
    std::fputs(fmt::format("\r{}{:{}}\r", line, "", shown - columns).c_str(), stderr);
  }
  if (shown > 0) std::fputs(fmt::format("\r{:<{}}\r", "", shown).c_str(), stderr);
}

}  // namespace decant::cli
