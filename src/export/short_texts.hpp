#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/huge_pages.hpp"
#include "base/writer.hpp"
#include "decant/state_space.hpp"

namespace decant {

/// A text for each state, kept where one cache miss finds it, if it is short. An imported state's own id or
/// label lies four misses away, and every transition names two states.
class ShortTexts {
 public:
  explicit ShortTexts(std::size_t states) : recent_(std::min(states, most_recent)) {
    reserve_huge(cells_, states);
    cells_.resize(states);
  }

  /// Lasts until the next call.
  template <class Make>
  std::string_view of(StateId state, Make make) {
    Cell& cell = cells_[state];
    if (cell.size == 0) {
      Recent& recent = recent_[state % recent_.size()];
      if (recent.state != state) recent = {state, make()};
      if (recent.text.size() > longest) return recent.text;
      cell.size = static_cast<std::uint8_t>(recent.text.copy(cell.text.data(), longest));
    }
    return {cell.text.data(), cell.size};
  }
  void expect(StateId state) const { __builtin_prefetch(&cells_[state]); }

 private:
  static constexpr std::size_t longest =
      31;  // a 64-bit fingerprint in quotes fits, and two cells fill a line
  struct Cell {
    std::array<char, longest> text;
    std::uint8_t size;
  };
  struct Recent {
    StateId state = no_state;
    std::string text;
  };
  static constexpr std::size_t most_recent = 1 << 14;

  std::vector<Cell> cells_;
  std::vector<Recent> recent_;  // for longer texts, as a state's transitions mostly come close together
};

/// States' ids as a format writes them: plain numbers, or an imported file's own through `escape`.
class WrittenIds {
 public:
  using Escape = std::string (*)(std::string_view);
  WrittenIds(const StateSpace& space, Escape escape)
      : space_(space),
        escape_(escape),
        has_ids_(space.model().about.has_ids),
        texts_(has_ids_ ? space.states() : 0) {}

  bool are_numbers() const { return !has_ids_; }
  /// Of a state of an imported file.
  std::string_view text(StateId state) {
    return texts_.of(state, [&] { return escape_(space_.id(state)); });
  }
  void write(Writer& out, StateId state) { has_ids_ ? out << text(state) : out << state; }
  void expect(StateId state) const {
    if (has_ids_) texts_.expect(state);
  }

 private:
  const StateSpace& space_;
  Escape escape_;
  bool has_ids_;
  ShortTexts texts_;
};

}  // namespace decant
