#pragma once

#include <vector>

#include "sources/files/dot/arrows.hpp"
#include "sources/files/dot/glyphs.hpp"

namespace decant::dot {

/// What a node of a drawn machine is for.
struct Part {
  enum Kind : std::uint8_t {
    state,
    final_dot,
    marker,  // points at where the graph, or a cluster, starts
    anchor,  // stands for a cluster at the ends of edges, and may also be its marker
  };

  Kind kind = state;
  bool has_unnamed_arrow = false;
  bool is_entered = false;
  ClusterId home = root;  // the cluster that a marker or an anchor speaks for

  bool is_state() const { return kind == state || kind == final_dot; }
};

std::vector<Part> find_parts(Reading& reading, const Arrows& arrows, const std::vector<Glyph>& glyphs);

}  // namespace decant::dot
