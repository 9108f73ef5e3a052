#pragma once

#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace decant {

/// One element of a figure: a transition, or two opposite ones that no trace takes.
struct Link {
  std::uint32_t arc;
  std::uint32_t back = no_arc;
  std::uint32_t line = 0;
  bool is_hidden = false;  // by --reveal

  bool is_pair() const { return back != no_arc; }
};

/// All the moves from one state to another, and perhaps those back.
struct Line {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  std::uint32_t first = 0;  // of its links. The first runs its way, and is a traced one if any is
  std::uint32_t count = 0;
  std::uint8_t traces = 0;
  bool both_ways = false;
  bool twin = false;  // the moves back have a line of their own
  bool tie = false;
  bool listed = false;     // inside the state that it leaves, in place of being drawn
  bool is_hidden = false;  // as all its links are
};

struct Lines {
  std::vector<Line> all;
  std::vector<Link> links;
  std::vector<std::uint32_t> link_of;  // each arc
  bool are_undirected = false;         // every move has an opposite on its line

  std::span<const Link> links_of(const Line& line) const { return {links.data() + line.first, line.count}; }
  std::uint32_t line_of(std::uint32_t arc) const { return links[link_of[arc]].line; }
};

/// When two opposite moves share a line.
enum class Sharing {
  always,    // where there are no names to tell apart
  by_cost,   // where only costs are written
  by_name,   // if one name tells both. A trace's steps share only where all moves do
  own_name,  // the same, but never a step, so that every element has its own name
};

/// Takes about linear time.
Lines gather_lines(const Scene& scene, Sharing sharing);

}  // namespace decant
