#include "base/escape.hpp"
#include "fuzz.hpp"
#include "sources/files/dot/labels.hpp"
#include "sources/files/dot_text.hpp"
#include "sources/input.hpp"

// cgraph parses in a child process, out of the fuzzer's sight, so this stops at what decant does itself.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  return fuzz::run(data, size, [](const std::string& text) {
    Source source{"fuzz.dot", text};
    normalise(source);
    plain_label(source.text, true, "id");
    const std::string escaped = escape::dot_label(plain_label(source.text, false, "id"));
    fuzz::require(escape::dot_label(plain_label(escaped, false, "id")) == escaped);

    std::string quoted = "digraph { a [label=" + escape::dot_quoted(escaped) + "] }";
    try {
      prepare_dot(quoted);
    } catch (const Error&) {
      fuzz::require(false);
    }
    const std::size_t lines = line_at(source.text, source.text.size());
    prepare_dot(source.text);
    fuzz::require(line_at(source.text, source.text.size()) == lines);
  });
}
