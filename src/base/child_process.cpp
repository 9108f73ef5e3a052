#include "base/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>

#include "base/descriptor.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

std::atomic<pid_t> latest_child = 0;
std::shared_mutex forking;

/// How the work ended, in memory that both processes see.
struct Verdict {
  bool finished;
  int error_kind;
  std::size_t line;
  std::array<char, 2048> message;
};

struct Unmap {
  void operator()(Verdict* verdict) const { munmap(verdict, sizeof *verdict); }
};

class Child {
 public:
  explicit Child(pid_t pid) : pid_(pid) { latest_child = pid; }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    latest_child = 0;
    kill(pid_, SIGKILL);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

 private:
  pid_t pid_;
};

// In a program whose standard streams are closed, a new descriptor takes the place of one. Whatever is then
// printed would go into the pipe, and the child would lose the pipe as it silences those streams.
Descriptor clear_of_standard_streams(Descriptor end) {
  return end.get() > STDERR_FILENO ? std::move(end)
                                   : Descriptor(fcntl(end.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

// The parent's handlers would act for the parent, as by removing its files. What it ignores stays ignored.
void drop_signal_handlers() {
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      std::signal(signal, SIG_DFL);
  }
}

[[noreturn]] void work_and_exit(pid_t parent, int pipe, Verdict& verdict,
                                const std::function<void(Writer&)>& work) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != parent) _exit(1);
  drop_signal_handlers();
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  try {
    Writer out([&](std::string_view piece) { write_all(pipe, piece, "a pipe"); });
    work(out);
    out.flush();
    verdict.finished = true;
  } catch (const Error& error) {
    verdict.error_kind = error.kind();
    verdict.line = error.place().line;
    std::string_view(error.what()).copy(verdict.message.data(), verdict.message.size() - 1);
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace

void run_in_child(std::string_view what, Writer& out, const std::function<void(Writer&)>& work,
                  std::optional<double> timeout) {
  void* shared = mmap(nullptr, sizeof(Verdict), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  const std::unique_ptr<Verdict, Unmap> verdict(static_cast<Verdict*>(shared));

  // Another thread's child must not inherit the writing end, or the pipe would stay open.
  std::unique_lock lock(forking);
  std::array<int, 2> ends{};
  const auto require = [&](bool succeeded) {
    if (!succeeded) fail(Error::limit, "cannot start {}: {}", what, std::strerror(errno));
  };
  require(pipe2(ends.data(), O_CLOEXEC) == 0);
  const Descriptor reading = clear_of_standard_streams(Descriptor(ends[0]));
  Descriptor writing = clear_of_standard_streams(Descriptor(ends[1]));
  require(reading.get() >= 0 && writing.get() >= 0);
  const pid_t parent = getpid();
  const pid_t pid = fork();
  require(pid >= 0);
  if (pid == 0) work_and_exit(parent, writing.get(), *verdict, work);
  const Child child(pid);
  writing.close();
  lock.unlock();

  const auto began = std::chrono::steady_clock::now();
  std::vector<char> buffer(1 << 16);
  for (;;) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    if (timeout && spent.count() > *timeout)
      fail(Error::limit, "{} took more than {} s; raise --timeout, or use --layout layers", what, *timeout);
    pollfd ready{reading.get(), POLLIN, 0};
    if (poll(&ready, 1, 20) <= 0) continue;
    const ssize_t size = read(reading.get(), buffer.data(), buffer.size());
    if (size == 0) break;
    if (size > 0) out << std::string_view(buffer.data(), static_cast<std::size_t>(size));
  }
  if (verdict->error_kind != 0)
    throw Error(static_cast<Error::Kind>(verdict->error_kind), verdict->message.data(), {"", verdict->line});
  if (!verdict->finished)
    fail(Error::limit, "{} ran out of memory or crashed; give it more memory or a smaller graph", what);
}

std::shared_lock<std::shared_mutex> hold_off_forks() { return std::shared_lock(forking); }

void stop_child() {
  const pid_t pid = latest_child;
  if (pid > 0 && kill(pid, SIGKILL) == 0) waitpid(pid, nullptr, 0);
}

}  // namespace decant
