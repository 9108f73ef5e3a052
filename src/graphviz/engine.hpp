#pragma once

#include <string_view>
#include <vector>

#include "decant/model.hpp"

namespace decant {

struct EngineEdge {
  std::uint32_t from;
  std::uint32_t to;
  bool heavy;     // to be kept short and straight
  bool backward;  // to be turned round while laying out, so that ranks follow distance
  Point label;    // the room to keep beside it
};

/// A graph of sizes, with no text. With edge labels to place, an engine takes fifty times as long.
struct EngineInput {
  std::string_view engine;
  bool rightward = false;
  double timeout = 0;
  std::vector<Point> nodes{};  // their sizes; all are zero for points
  std::vector<EngineEdge> edges{};
};

/// In points, with y growing downward.
struct EngineResult {
  std::vector<Point> nodes;
  std::vector<std::vector<Point>> splines;  // for each edge, if the engine routes them
};

/// Whether an engine routes edges, and keeps room for their labels.
inline bool routes_edges(const EngineInput& input) { return input.engine == "dot"; }

EngineResult run_engine(const EngineInput& input);

}  // namespace decant
