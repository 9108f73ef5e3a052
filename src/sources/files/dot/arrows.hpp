#pragma once

#include <vector>

#include "sources/files/dot/reading.hpp"

namespace decant::dot {

/// One end of an arrow: a node, and the cluster at whose border the line is cut, or else `root`.
struct End {
  NodeId node;
  ClusterId border;
};

/// An edge that can be seen, from where it leaves to where it points.
struct Arrow {
  const Edge& edge;
  End from, to;
  bool is_two_way;
};

class Arrows {
 public:
  explicit Arrows(const Reading& reading);

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Edge& edge : document_.edges) {
      const Style& style = styles_[edge.look];
      const End tail = end(edge.tail, style.tail_border);
      const End head = end(edge.head, style.head_border);
      if (style.ways.forward) visit(Arrow{edge, tail, head, style.ways.backward});
      if (!style.ways.forward && style.ways.backward) visit(Arrow{edge, head, tail, false});
    }
  }
  /// Whether an `lhead` or `ltail` has no effect, for want of `compound=true`.
  bool ignores_borders() const { return ignores_borders_; }

 private:
  struct Style {
    Ways ways;
    ClusterId tail_border = root, head_border = root;
  };
  End end(NodeId node, ClusterId border) const {
    return {node,
            border != root && document_.is_within(document_.nodes[node].cluster, border) ? border : root};
  }

  const Document& document_;
  std::vector<Style> styles_;  // by look
  bool ignores_borders_ = false;
};

}  // namespace decant::dot
