#pragma once

#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "decant/decant.hpp"

namespace decant::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Any input may be refused with an Error; anything else that escapes is a fault.
template <class Test>
int run(const std::uint8_t* data, std::size_t size, Test test) {
  try {
    test(std::string(data, data + size));
  } catch (const Error& error) {
    require(*error.what() != 0);
  }
  return 0;
}

inline std::string render(const StateSpace& space, std::string_view format,
                          const OutputOptions& options = {}) {
  const Solution solution = solve(space, {":dead-end"});
  std::ostringstream text;
  Output(space, solution, options).write(text, format);
  return text.str();
}

}  // namespace decant::fuzz
