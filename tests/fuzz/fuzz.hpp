#pragma once

#include <cstdint>
#include <cstdlib>
#include <set>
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

inline std::set<std::string> ids_of(const StateSpace& space) {
  std::set<std::string> ids;
  for (StateId state = 0; state < space.states(); ++state) ids.insert(space.id(state));
  return ids;
}

/// Whatever is read as this kind of file must be written and read back as the same graph, in each format.
inline int read_and_read_back(const std::uint8_t* data, std::size_t size, const std::string& kind) {
  return run(data, size, [&](const std::string& text) {
    const StateSpace space = explore(graph_model({"fuzz", text}, {.from = kind, .max_states = 100}));
    for (const char* format : {"dot", "json", "csv"}) {
      const std::string written = render(space, format, {.bare = true});
      // Reading turns each line end into "\n", which may join two ids.
      if (written.find('\r') != std::string::npos) continue;
      try {
        const StateSpace again = explore(graph_model({"again", written}, {.from = format}));
        require(again.states() == space.states() && again.transitions() == space.transitions());
        require(ids_of(again) == ids_of(space));
      } catch (const Error&) {
        require(false);
      }
    }
  });
}

}  // namespace decant::fuzz
