#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <random>
#include <sstream>

#include "base/text.hpp"
#include "decant/decant.hpp"

namespace decant::test {

inline StateSpace explore_lua(const std::string& text, const LuaOptions& options = {}) {
  return explore(lua_model({"puzzle.lua", text}, options));
}

inline StateSpace explore_example(const std::string& name, const LuaOptions& options = {}) {
  return explore(lua_model(read_source(PROJECT_ROOT "/examples/" + name + ".lua"), options));
}

inline StateSpace explore_dot(const std::string& text, const std::vector<std::string>& starts = {}) {
  return explore(dot_model({"graph.dot", text}, starts));
}

inline std::string render(const StateSpace& space, const Solution& solution, std::string_view format,
                          const OutputOptions& options = {}) {
  std::ostringstream text;
  Output(space, solution, options).write(text, format);
  return text.str();
}

/// The error that `action` throws, as "STATUS:LINE: MESSAGE".
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return fmt::format("{}:{}: {}", static_cast<int>(error.kind()), error.place().line, error.what());
  }
  return "no error";
}

inline void check_error(const std::string& error, const std::string& prefix, const std::string& cause) {
  INFO(error);
  CHECK(error.starts_with(prefix));
  CHECK(error.find(cause) != std::string::npos);
}

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  int roll(int low, int high) {
    return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
  }
  std::vector<int> roll(int count, int low, int high) {
    std::vector<int> rolls(static_cast<std::size_t>(count));
    for (int& each : rolls) each = roll(low, high);
    return rolls;
  }

 private:
  std::mt19937 random_;
};

inline Jugs jugs_of(const std::vector<int>& capacities) {
  return {.capacities = {capacities.begin(), capacities.end()}};
}

}  // namespace decant::test
