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
};

/// A bare graph: with edge labels to place, an engine takes fifty times as long.
struct EngineInput {
  std::string_view engine;
  std::size_t nodes = 0;
  Point node_size;
  bool keep_apart = false;
  double timeout = 0;
  std::vector<EngineEdge> edges{};
};

/// In points, with y growing downward.
struct EngineResult {
  std::vector<Point> nodes;
  std::vector<std::vector<Point>> splines;  // for each edge, if the engine routes them
};

EngineResult run_engine(const EngineInput& input);

}  // namespace decant
