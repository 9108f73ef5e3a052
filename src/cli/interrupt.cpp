#include "cli/interrupt.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/child_process.hpp"

namespace decant::cli {
namespace {

pthread_t main_thread;
// Never destroyed, as a signal may come while the program exits.
auto& temporaries = *new std::vector<std::string>;

// These stop the program, let it go on, or do nothing. All others end it.
constexpr std::array harmless_signals{SIGCHLD, SIGCONT, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
// The thread that meets one of these cannot go on while another cleans up.
constexpr std::array faults{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};

bool is_among(std::span<const int> signals, int signal) {
  return std::ranges::find(signals, signal) != signals.end();
}

// Dying of the signal itself, and not by an exit status, lets a calling shell or make stop too.
extern "C" void on_signal(int signal) {
  // Only the main thread knows when the list of temporary files is whole.
  if (pthread_equal(pthread_self(), main_thread) == 0 && !is_among(faults, signal))
    return static_cast<void>(pthread_kill(main_thread, signal));
  clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// A stack that has overflowed has no room for the handler.
void provide_spare_stack() {
  static std::array<char, 1 << 16> room;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
  stack = {};
  stack.ss_sp = room.data();
  stack.ss_size = room.size();
  sigaltstack(&stack, nullptr);
}

}  // namespace

void clean_up() {
  for (const std::string& path : temporaries) unlink(path.c_str());
  stop_child();
}

void clean_up_on_signals() {
  main_thread = pthread_self();
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size is a failed write
  provide_spare_stack();
  struct sigaction cleaning {};
  cleaning.sa_handler = on_signal;
  cleaning.sa_flags = SA_RESTART | SA_ONSTACK;
  sigfillset(&cleaning.sa_mask);
  for (int signal = 1; signal < NSIG; ++signal) {
    // A signal that is ignored, as under nohup, or handled, as by a sanitizer, stays so.
    struct sigaction before {};
    if (!is_among(harmless_signals, signal) && sigaction(signal, nullptr, &before) == 0 &&
        before.sa_handler == SIG_DFL)
      sigaction(signal, &cleaning, nullptr);
  }
}

void remember_temporary(const std::string& path) { temporaries.push_back(path); }
void forget_temporary(const std::string& path) { std::erase(temporaries, path); }

HoldSignals::HoldSignals() {
  sigset_t held;
  sigfillset(&held);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

HoldSignals::~HoldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace decant::cli
