#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

struct DotLabel {
  std::string_view text;
  bool is_html = false;
};

struct DotNode {
  std::string_view id;
  DotLabel label;
  std::string_view classes, shape, style, fill, peripheries;
  bool has_label = false;
  bool only_leaves = false;       // it has edges out, and none in
  bool in_state_cluster = false;  // TLC's cluster_graph
};

struct DotEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  DotLabel label;
  std::string_view cost, direction;
};

/// The few attributes that decant takes from a DOT file, as cgraph parses it, in the file's order.
class DotGraph {
  std::string bytes_;  // what the views refer to

 public:
  explicit DotGraph(std::string_view text);
  DotGraph(const DotGraph&) = delete;
  DotGraph& operator=(const DotGraph&) = delete;

  bool directed = true;
  bool has_state_cluster = false;
  DotLabel label;
  std::string_view classes, goal;
  std::vector<DotNode> nodes;
  std::vector<DotEdge> edges;
};

}  // namespace decant
