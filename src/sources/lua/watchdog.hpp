#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace decant {

/// Watches calls from another thread, so that each call costs two stores and no look at the clock.
class Watchdog {
 public:
  /// `interrupt` runs when one call outlasts the timeout, and `give_up` if it still goes on a second later.
  Watchdog(double timeout, std::function<void()> interrupt, std::function<void()> give_up);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  void enter() { current_.store(++calls_, std::memory_order_relaxed); }
  void leave() { current_.store(0, std::memory_order_relaxed); }

 private:
  void watch(double timeout, const std::function<void()>& interrupt, const std::function<void()>& give_up);

  std::uint64_t calls_ = 0;
  std::atomic<std::uint64_t> current_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool done_ = false;
  std::thread thread_;
};

}  // namespace decant
