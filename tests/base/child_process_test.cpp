#include "base/child_process.hpp"

#include <fcntl.h>

#include <csignal>

#include "base/descriptor.hpp"
#include "helpers.hpp"

namespace decant::test {
namespace {

/// Closes each standard stream whose bit is set, for as long as it lives.
class ClosedStreams {
 public:
  explicit ClosedStreams(int bits) {
    for (int stream = 0; stream < 3; ++stream) {
      if ((bits >> stream & 1) == 0) continue;
      saved_[stream] = Descriptor(fcntl(stream, F_DUPFD_CLOEXEC, 3));
      close(stream);
    }
  }
  ~ClosedStreams() {
    for (int stream = 0; stream < 3; ++stream)
      if (saved_[stream].get() >= 0) dup2(saved_[stream].get(), stream);
  }

 private:
  std::array<Descriptor, 3> saved_;
};

std::string from_child(const std::function<void(Writer&)>& work) {
  return written([&](Writer& out) { run_in_child("the test", out, work); });
}

}  // namespace

TEST_CASE("a child's work arrives whichever standard streams are closed", "[base]") {
  for (int bits = 0; bits < 8; ++bits) {
    std::string text;
    {
      const ClosedStreams closed(bits);
      text = from_child([](Writer& out) {
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) write_all(stream, "noise", "a stream");
        out << "work";
      });
    }
    CHECK(text == "work");
  }
}

TEST_CASE("a child ignores what its parent does, and runs none of its handlers", "[base]") {
  const auto first = std::signal(SIGUSR1, SIG_IGN);
  const auto second = std::signal(SIGUSR2, [](int) {});
  CHECK(from_child([](Writer& out) { out << std::raise(SIGUSR1); }) == "0");
  check_error(error_of([] { from_child([](Writer& out) { out << std::raise(SIGUSR2); }); }), "3:", "crashed");
  std::signal(SIGUSR1, first);
  std::signal(SIGUSR2, second);
}

}  // namespace decant::test
