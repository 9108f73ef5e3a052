#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace decant::cli {

/// A line on standard error that tells what a long run is doing, if that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { finish(); }

  void stage(std::string doing);
  void count(std::size_t states);
  /// Wipes the line for good.
  void finish();

 private:
  void show();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::string doing_;
  std::size_t states_ = 0;
  bool done_ = false;
  std::thread thread_;
};

}  // namespace decant::cli
