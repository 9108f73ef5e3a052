#pragma once

#include <csignal>
#include <string>

namespace decant::cli {

/// From now on, a signal that ends the program first removes its temporary files and stops its child.
void clean_up_on_signals();

/// Does that cleaning now, before an exit that runs no destructors.
void clean_up();

/// Call these two while signals are held.
void remember_temporary(const std::string& path);
void forget_temporary(const std::string& path);

/// Defers signals on the main thread.
class HoldSignals {
 public:
  HoldSignals();
  HoldSignals(const HoldSignals&) = delete;
  HoldSignals& operator=(const HoldSignals&) = delete;
  ~HoldSignals();

 private:
  sigset_t before_{};
};

}  // namespace decant::cli
