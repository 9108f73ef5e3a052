#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/values/changes.hpp"
#include "decant/model.hpp"

namespace decant {

class View;
struct Trace;

/// A vessel in a picture, and how full it is.
struct Vessel {
  Decimal capacity, amount;
};

/// The picture that a model offers of a state, if any: vessels, or a board.
struct Depiction {
  std::vector<Vessel> vessels;
  std::string_view unit;
  std::vector<std::u32string> board;
  std::u32string coloured;  // the pieces that have colours of their own, in the palette's order

  bool empty() const { return vessels.empty() && board.empty(); }
};

/// What a panel shows of one state.
struct Frame {
  std::size_t step = 0;
  std::string move;
  std::string label;
  std::string text;  // for want of a picture: the label, with a line for each variable
  Depiction picture;
};

/// One state of a trace, told by how it differs from the last.
struct Chapter {
  std::string move;
  std::vector<Change> changes;  // at the start, each variable, with no `before`
  StateId state;
  std::string_view sameness = {};  // what to write in place of no changes
};

/// A storyboard of panels shows at most this many states.
inline constexpr std::size_t most_frames = 33;

Frame make_frame(const View& view, StateId state);
/// A trace's first and last states.
std::vector<Frame> frames_of(const View& view, const Trace& trace);
/// One for each of its states, or none if no page could hold them.
std::vector<Chapter> chapters_of(const View& view, const Trace& trace, bool is_wordless);

}  // namespace decant
