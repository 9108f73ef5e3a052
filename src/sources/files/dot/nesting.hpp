#pragma once

#include <optional>
#include <vector>

#include "sources/files/dot/markers.hpp"

namespace decant::dot {

/// Flattens a nested machine: finds the nodes that the end of an arrow stands for.
class Nesting {
 public:
  Nesting(Reading& reading, const Arrows& arrows, const std::vector<Glyph>& glyphs, std::vector<Part> parts);

  const Part& part(NodeId node) const { return parts_[node]; }
  /// An anchor is a state if moves enter it, and nothing says where its cluster starts.
  bool is_state(NodeId node) const;
  /// Whether an arrow only points at a start, and so is no move.
  bool is_pointer(const Arrow& arrow);
  /// Whether an end is just its node.
  bool is_plain(End end) const { return end.border == root && parts_[end.node].is_state(); }

  std::vector<NodeId> left_by(End end) const;
  std::vector<NodeId> entered_by(End end) const;
  /// Where the outermost markers point. `is_marked` says that the file also marks a start by other means.
  std::vector<NodeId> starts(bool is_marked) const;

 private:
  struct Region {
    std::vector<NodeId> states;  // its own, without those of inner clusters
    std::vector<ClusterId> inner;
    std::vector<End> pointers;
    bool is_entered = false;
  };

  ClusterId cluster_of(End end) const;
  std::vector<NodeId> follow(std::vector<End> ends) const;

  Reading& reading_;
  const Document& document_;
  const std::vector<Glyph>& glyphs_;
  std::vector<Part> parts_;
  std::vector<Region> regions_;
};

}  // namespace decant::dot
