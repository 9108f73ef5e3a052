#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  return fuzz::run(data, size, [](const std::string& text) {
    const StateSpace space = explore(aut_model({"fuzz.aut", text}));
    fuzz::require(fuzz::render(space, "svg").find("nan ") == std::string::npos ||
                  text.find("nan") != std::string::npos);
  });
}
