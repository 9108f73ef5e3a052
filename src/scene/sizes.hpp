#pragma once

#include <cstdint>
#include <vector>

#include "base/plane.hpp"

namespace decant {

struct StateSize {
  Outline outline;         // of no size for a dot, which is sized to suit the layout
  std::uint32_t rank = 0;  // its layer, where ranks are given
  bool start = false;
  bool on_spine = false;  // on the path that is to run straight

  bool is_dot() const { return outline.half.x == 0; }
};

struct LineSize {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  Point name{};   // half the size of what is written beside it
  Point badge{};  // and of what sits on it
  bool both_ways = false;
  bool twin = false;     // another line runs the other way
  bool heavy = false;    // drawn thick
  bool spine = false;    // to run straight
  bool notable = false;  // never to fade
  bool listed = false;   // not drawn at all

  bool is_loop() const { return from == to; }
  bool joins_two() const { return from != to && !listed; }
  bool is_marked() const { return name.x > 0 || badge.x > 0; }
};

/// A scene as a layout sees it: no colour, font or word.
struct Sizes {
  std::vector<StateSize> states;
  std::vector<LineSize> lines;
};

}  // namespace decant
