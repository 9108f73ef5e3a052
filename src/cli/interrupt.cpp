#include "cli/interrupt.hpp"

#include <unistd.h>

#include <vector>

#include "base/child_process.hpp"

namespace decant::cli {
namespace {

pthread_t main_thread;
std::vector<std::string> temporaries;

// Dying of the signal itself, and not by an exit status, lets a calling shell or make stop too.
extern "C" void on_signal(int signal) {
  // Only the main thread knows when the list of temporary files is whole.
  if (pthread_equal(pthread_self(), main_thread) == 0)
    return static_cast<void>(pthread_kill(main_thread, signal));
  clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void clean_up() {
  for (const std::string& path : temporaries) unlink(path.c_str());
  stop_child();
}

void clean_up_on_signals() {
  main_thread = pthread_self();
  for (const int signal : ending_signals)
    if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);  // as under nohup
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size is a failed write
}

void remember_temporary(const std::string& path) { temporaries.push_back(path); }
void forget_temporary(const std::string& path) { std::erase(temporaries, path); }

HoldSignals::HoldSignals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : ending_signals) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

HoldSignals::~HoldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace decant::cli
