#pragma once

#include "scene/scene.hpp"

namespace decant {

/// One quantity, read off each state of a scene.
struct Readings {
  struct Reading {
    std::string text;
    std::optional<double> number;
  };
  static constexpr std::uint32_t lacking = UINT32_MAX;
  static constexpr std::uint32_t mixed = UINT32_MAX - 1;  // among a group's states

  std::string title;
  std::string before, after;  // a value, under a label
  std::string lack;           // what it means to have none
  bool lack_is_trap = false;
  bool is_variable = false;
  std::vector<Reading> values;          // in the order met
  std::vector<std::uint32_t> of_state;  // a place in `values`

  bool has_value(std::size_t state) const { return of_state[state] < mixed; }
  const std::string& text_of(std::size_t state) const { return values[of_state[state]].text; }
  std::string footnote_of(std::size_t state) const;
  bool differ() const;
};

/// A group has the least of its states' distances.
Readings read_depths(const View& view, const Scene& scene);
Readings read_ways_to_goal(const View& view, const Scene& scene);
/// None if no state has such a variable.
std::optional<Readings> read_if_variable(const View& view, const Scene& scene, std::string_view name);
/// In one pass, for the first `most` paths met.
std::vector<Readings> read_every_path(const View& view, const Scene& scene, std::size_t most);

[[noreturn]] void refuse_reading(const View& view, std::string_view name);

}  // namespace decant
