#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return decant::fuzz::read_and_read_back(data, size, "dot");
}
