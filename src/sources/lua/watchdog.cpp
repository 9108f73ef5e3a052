#include "sources/lua/watchdog.hpp"

#include <chrono>

namespace decant {

Watchdog::Watchdog(double timeout, std::function<void()> interrupt, std::function<void()> give_up)
    : thread_(&Watchdog::watch, this, timeout, std::move(interrupt), std::move(give_up)) {}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

// Counting ticks, not reading the clock, leaves out any time for which the process was suspended.
void Watchdog::watch(double timeout, const std::function<void()>& interrupt,
                     const std::function<void()>& give_up) {
  constexpr std::chrono::duration<double> tick(0.05);
  std::unique_lock lock(mutex_);
  std::uint64_t watched = 0;
  double spent = 0;
  while (!wake_.wait_for(lock, tick, [&] { return done_; })) {
    const std::uint64_t call = current_.load(std::memory_order_relaxed);
    spent = call != 0 && call == watched ? spent + tick.count() : 0;
    watched = call;
    if (spent >= timeout) interrupt();
    if (spent >= timeout + 1 && spent - tick.count() < timeout + 1) give_up();
  }
}

}  // namespace decant
