#include "graphviz/read.hpp"

#include <algorithm>
#include <charconv>

#include "base/child_process.hpp"
#include "base/records.hpp"
#include "base/text.hpp"
#include "graphviz/cgraph.hpp"

namespace decant {
namespace {

// cgraph's callback takes no context. Only a child process ever sets this.
std::string complaints;

// cgraph words a fault as "Error: syntax error in line 3 near 'x'".
[[noreturn]] void refuse_as_cgraph_did() {
  std::string message = complaints.substr(0, complaints.find('\n'));
  for (const std::string_view noise : {"Error: ", "Warning: ", " of input"})
    if (const std::size_t at = message.find(noise); at != std::string::npos) message.erase(at, noise.size());
  std::size_t line = 0;
  constexpr std::string_view marker = " in line ";
  if (const std::size_t at = message.find(marker); at != std::string::npos) {
    const char* end =
        std::from_chars(&message[at + marker.size()], message.data() + message.size(), line).ptr;
    message.erase(at, static_cast<std::size_t>(end - &message[at]));
  }
  if (message.find("memory exhausted") != std::string::npos)
    throw Error(Error::limit, "one statement is too long for Graphviz's parser; split the chain of edges",
                {"", line});
  throw Error(Error::bad_input, message.empty() ? "this is not DOT" : one_line(valid_utf8(message)),
              {"", line});
}

Agraph_t* parse(std::string_view text) {
  agseterrf([](char* message) {  // NOLINT(readability-non-const-parameter)
    complaints += message;
    return 0;
  });
  // The graph keeps pointers to these.
  static Agiodisc_t io = AgIoDisc;
  static Agdisc_t discipline = AgDefaultDisc;
  io.afread = [](void* channel, char* buffer, int size) {
    auto& rest = *static_cast<std::string_view*>(channel);
    const std::size_t copied = rest.copy(buffer, static_cast<std::size_t>(size));
    rest.remove_prefix(copied);
    return static_cast<int>(copied);
  };
  discipline.io = &io;
  Agraph_t* graph = agread(&text, &discipline);
  // Even a warning means a misreading, such as 1a taken for two nodes.
  if (graph == nullptr || !complaints.empty()) refuse_as_cgraph_did();
  return graph;
}

class Attribute {
 public:
  Attribute(Agraph_t* graph, int kind, const char* name) : symbol_(cgraph::find(graph, kind, name)) {}

  bool declared() const { return symbol_ != nullptr; }
  void put(Writer& out, void* object) const { put_text(out, declared() ? agxget(object, symbol_) : ""); }
  void put_label(Writer& out, void* object) const {
    put(out, object);
    decant::put(out, declared() && aghtmlstr(agxget(object, symbol_)) != 0);
  }

 private:
  Agsym_t* symbol_;
};

void put_nodes(Writer& out, Agraph_t* graph, Agraph_t* cluster) {
  const Attribute label(graph, AGNODE, "label");
  std::vector<Attribute> marks;
  for (const char* name : {"class", "shape", "style", "fillcolor", "peripheries"})
    marks.emplace_back(graph, AGNODE, name);
  put(out, static_cast<std::uint32_t>(agnnodes(graph)));
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    put_text(out, agnameof(node));
    label.put_label(out, node);
    for (const Attribute& mark : marks) mark.put(out, node);
    put(out, label.declared());
    put(out, agfstin(graph, node) == nullptr && agfstout(graph, node) != nullptr);
    put(out, cluster != nullptr && agsubnode(cluster, node, 0) != nullptr);
  }
}

void put_edges(Writer& out, Agraph_t* graph) {
  std::vector<std::uint32_t> numbers;
  std::vector<Agedge_t*> edges;
  std::uint32_t nodes = 0;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    numbers.resize(AGSEQ(node) + std::size_t{1});
    numbers.back() = nodes++;
    const auto first = static_cast<std::ptrdiff_t>(edges.size());
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge))
      edges.push_back(edge);
    std::sort(edges.begin() + first, edges.end(),
              [](Agedge_t* a, Agedge_t* b) { return AGSEQ(a) < AGSEQ(b); });
  }
  const Attribute label(graph, AGEDGE, "label");
  const Attribute cost(graph, AGEDGE, "cost");
  const Attribute direction(graph, AGEDGE, "dir");
  put(out, static_cast<std::uint32_t>(edges.size()));
  for (Agedge_t* edge : edges) {
    put(out, numbers[AGSEQ(agtail(edge))]);
    put(out, numbers[AGSEQ(aghead(edge))]);
    label.put_label(out, edge);
    cost.put(out, edge);
    direction.put(out, edge);
  }
}

void put_graph(Writer& out, Agraph_t* graph) {
  std::string cluster_name = "cluster_graph";
  Agraph_t* cluster = agsubg(graph, cluster_name.data(), 0);
  put(out, agisdirected(graph) != 0);
  put(out, cluster != nullptr);
  Attribute(graph, AGRAPH, "label").put_label(out, graph);
  Attribute(graph, AGRAPH, "class").put(out, graph);
  Attribute(graph, AGRAPH, "goal").put(out, graph);
  put_nodes(out, graph, cluster);
  put_edges(out, graph);
}

DotLabel get_label(RecordReader& in) { return {in.get_text(), in.get<bool>()}; }

}  // namespace

DotGraph::DotGraph(std::string_view text)
    : bytes_(written([&](Writer& out) {
        run_in_child("Graphviz's parser", out, [&](Writer& pipe) { put_graph(pipe, parse(text)); });
      })) {
  RecordReader in(bytes_);
  directed = in.get<bool>();
  has_state_cluster = in.get<bool>();
  label = get_label(in);
  classes = in.get_text();
  goal = in.get_text();
  nodes.resize(in.get<std::uint32_t>());
  for (DotNode& node : nodes)
    node = {in.get_text(), get_label(in), in.get_text(),  in.get_text(),  in.get_text(),
            in.get_text(), in.get_text(), in.get<bool>(), in.get<bool>(), in.get<bool>()};
  edges.resize(in.get<std::uint32_t>());
  for (DotEdge& edge : edges)
    edge = {in.get<std::uint32_t>(), in.get<std::uint32_t>(), get_label(in), in.get_text(), in.get_text()};
}

}  // namespace decant
