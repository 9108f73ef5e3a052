#include "graphviz/engine.hpp"

#include <fmt/format.h>
#include <gvc.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/child_process.hpp"
#include "base/records.hpp"
#include "base/text.hpp"
#include "graphviz/cgraph.hpp"

namespace decant {
namespace {

constexpr double point_size = 10;
constexpr Point letter{6.12, 13.2};  // an "n" in Helvetica of 11 points

bool has_boxes(const EngineInput& input) { return !input.nodes.empty() && input.nodes.front().x > 0; }

void declare_defaults(Agraph_t* graph, const EngineInput& input) {
  const bool has_labels =
      std::ranges::any_of(input.edges, [](const EngineEdge& edge) { return edge.label.x > 0; });
  cgraph::declare(graph, AGRAPH, "splines", routes_edges(input) ? "spline" : "none");
  cgraph::declare(graph, AGRAPH, "ranksep", !routes_edges(input) ? "1" : has_labels ? "0.45" : "0.6");
  cgraph::declare(graph, AGRAPH, "rankdir", input.rightward ? "LR" : "TB");
  cgraph::declare(graph, AGRAPH, "overlap", has_boxes(input) ? "false" : "true");
  cgraph::declare(graph, AGRAPH, "sep", "+10");
  if (input.engine == "twopi") cgraph::declare(graph, AGRAPH, "root", "0");
  cgraph::declare(graph, AGNODE, "label", "");
  cgraph::declare(graph, AGNODE, "shape", has_boxes(input) ? "box" : "point");
  cgraph::declare(graph, AGEDGE, "dir", "none");
  cgraph::declare(graph, AGEDGE, "fontname", "Helvetica");
  cgraph::declare(graph, AGEDGE, "fontsize", "11");
}

// Only text keeps room beside an edge in every version, so a block of letters stands in for the box.
std::string filler(Point size) {
  const std::string row(static_cast<std::size_t>(std::ceil(size.x / letter.x)), 'n');
  return join(std::vector(static_cast<std::size_t>(std::ceil(size.y / letter.y)), row), "\\n");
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
  Agsym_t* label = cgraph::declare(graph, AGEDGE, "label", "");
  Agsym_t* width = cgraph::declare(graph, AGNODE, "width", "1");
  Agsym_t* height = cgraph::declare(graph, AGNODE, "height", "1");
  std::vector<Agnode_t*> nodes;
  std::vector<Agedge_t*> edges;
  const auto inches = [](double points) {
    return fmt::to_string(std::max(points, point_size) / POINTS_PER_INCH);
  };
  for (const Point size : input.nodes) {
    nodes.push_back(cgraph::add_node(graph, std::to_string(nodes.size())));
    cgraph::set(nodes.back(), width, inches(size.x));
    cgraph::set(nodes.back(), height, inches(size.y));
  }
  for (const EngineEdge& edge : input.edges) {
    const auto [tail, head] = edge.backward ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
    edges.push_back(agedge(graph, nodes[tail], nodes[head], nullptr, 1));
    if (edge.heavy && routes_edges(input)) cgraph::set(edges.back(), weight, "8");
    if (edge.label.x > 0 && routes_edges(input)) cgraph::set(edges.back(), label, filler(edge.label));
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
  EngineResult result{std::vector<Point>(input.nodes.size()), {}};
  for (Point& node : result.nodes) node = in.get<Point>();
  result.splines.resize(routes_edges(input) ? input.edges.size() : 0);
  for (std::vector<Point>& spline : result.splines) {
    spline.resize(in.get<std::uint32_t>());
    for (Point& point : spline) point = in.get<Point>();
  }
  return result;
}

}  // namespace decant
