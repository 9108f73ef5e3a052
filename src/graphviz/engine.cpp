#include "graphviz/engine.hpp"

#include <fmt/format.h>
#include <gvc.h>

#include <cmath>
#include <cstdlib>

#include "base/child_process.hpp"
#include "base/records.hpp"
#include "base/text.hpp"
#include "graphviz/cgraph.hpp"

namespace decant {
namespace {

bool routes_edges(const EngineInput& input) { return input.engine == "dot"; }

void declare_defaults(Agraph_t* graph, const EngineInput& input) {
  cgraph::declare(graph, AGRAPH, "splines", routes_edges(input) ? "spline" : "none");
  cgraph::declare(graph, AGRAPH, "ranksep", routes_edges(input) ? "0.6" : "1");
  cgraph::declare(graph, AGRAPH, "overlap", input.keep_apart ? "false" : "true");
  cgraph::declare(graph, AGRAPH, "sep", "+10");
  if (input.engine == "twopi") cgraph::declare(graph, AGRAPH, "root", "0");
  cgraph::declare(graph, AGNODE, "label", "");
  cgraph::declare(graph, AGNODE, "shape", input.keep_apart ? "box" : "point");
  cgraph::declare(graph, AGNODE, "width", fmt::to_string(input.node_size.x / POINTS_PER_INCH));
  cgraph::declare(graph, AGNODE, "height", fmt::to_string(input.node_size.y / POINTS_PER_INCH));
  cgraph::declare(graph, AGEDGE, "dir", "none");
}

void put_point(Writer& out, pointf point) {
  if (!std::isfinite(point.x + point.y)) fail(Error::limit, "Graphviz found no layout; use --layout layers");
  put(out, Point{point.x, -point.y});
}

void lay_out(const EngineInput& input, Writer& out) {
  GVC_t* context = gvContext();
  Agraph_t* graph = cgraph::open("states");
  declare_defaults(graph, input);
  Agsym_t* weight = cgraph::declare(graph, AGEDGE, "weight", "1");
  std::vector<Agnode_t*> nodes;
  std::vector<Agedge_t*> edges;
  for (std::size_t node = 0; node < input.nodes; ++node)
    nodes.push_back(cgraph::add_node(graph, std::to_string(node)));
  for (const EngineEdge& edge : input.edges) {
    const auto [tail, head] = edge.backward ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
    edges.push_back(agedge(graph, nodes[tail], nodes[head], nullptr, 1));
    if (edge.heavy && routes_edges(input)) cgraph::set(edges.back(), weight, "8");
  }

  std::srand(1);  // NOLINT(cert-*): sfdp repeats its result only from a fixed seed
  if (gvLayout(context, graph, std::string(input.engine).c_str()) != 0)
    fail(Error::bad_input, "Graphviz cannot run {}; install its layout plugins, or use --layout layers",
         input.engine);

  for (Agnode_t* node : nodes) put_point(out, ND_coord(node));
  for (std::size_t i = 0; routes_edges(input) && i < edges.size(); ++i) {
    const splines* route = ED_spl(edges[i]);
    const auto size = route == nullptr ? 0 : static_cast<std::uint32_t>(route->list[0].size);
    put(out, size);
    for (std::uint32_t j = 0; j < size; ++j)
      put_point(out, route->list[0].list[input.edges[i].backward ? size - 1 - j : j]);
  }
}

}  // namespace

EngineResult run_engine(const EngineInput& input) {
  const std::string bytes = written([&](Writer& out) {
    run_in_child(
        fmt::format("Graphviz's {} layout", input.engine), out, [&](Writer& pipe) { lay_out(input, pipe); },
        input.timeout);
  });
  RecordReader in(bytes);
  EngineResult result{std::vector<Point>(input.nodes), {}};
  for (Point& node : result.nodes) node = in.get<Point>();
  result.splines.resize(routes_edges(input) ? input.edges.size() : 0);
  for (std::vector<Point>& spline : result.splines) {
    spline.resize(in.get<std::uint32_t>());
    for (Point& point : spline) point = in.get<Point>();
  }
  return result;
}

}  // namespace decant
