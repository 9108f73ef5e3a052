#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/writer.hpp"

namespace decant {

struct DotAttribute {
  std::string_view name;
  std::string value;  // as cgraph holds it
};
using DotAttributes = std::vector<DotAttribute>;

struct DotDefaults {
  DotAttributes graph, node, edge;
};

/// Adds to a digraph. Nodes are numbered from 0 as they are added.
class DotBuilder {
 public:
  virtual void add_node(std::string id, const DotAttributes& attributes) = 0;
  virtual void add_edge(std::size_t from, std::size_t to, const DotAttributes& attributes) = 0;

 protected:
  ~DotBuilder() = default;
};

/// Builds a digraph with cgraph and writes it. `build` runs in a child process.
void write_with_cgraph(Writer& out, const DotDefaults& defaults,
                       const std::function<void(DotBuilder&)>& build);

}  // namespace decant
