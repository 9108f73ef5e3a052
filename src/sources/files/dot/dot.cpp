#include <algorithm>

#include "base/text.hpp"
#include "graphviz/read.hpp"
#include "sources/files/dot/labels.hpp"
#include "sources/files/dot_text.hpp"
#include "sources/files/graph_file.hpp"
#include "sources/input.hpp"

namespace decant {
namespace {

bool has_word(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const auto is_edge = [&](std::size_t i) {
      return i >= list.size() || is_space(list[i]) || list[i] == ',';
    };
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  }
  return false;
}

// Only an id in angle brackets can fail this.
bool can_be_quoted(std::string_view id) {
  for (std::size_t at = id.find('\\'); at != std::string_view::npos; at = id.find('\\', at + 2))
    if (at + 1 == id.size() || id[at + 1] == '"') return false;
  return true;
}

/// Who wrote the file, which decides what its marks mean.
enum class Producer { decant, tlc, other };

Producer producer_of(const DotGraph& dot) {
  if (has_word(dot.classes, "decant")) return Producer::decant;
  const auto stays_inside = [&](const DotEdge& edge) {
    return dot.nodes[edge.from].in_state_cluster && dot.nodes[edge.to].in_state_cluster;
  };
  return dot.has_state_cluster && std::ranges::all_of(dot.edges, stays_inside) ? Producer::tlc
                                                                               : Producer::other;
}

bool is_blank(const DotNode& node) {
  const bool has_no_text = node.id.empty() || (node.has_label && trim(node.label.text).empty());
  return node.shape == "point" || has_word(node.style, "invis") ||
         (has_no_text && (node.shape == "none" || node.shape == "plain" || node.shape == "plaintext"));
}

/// The roles of each node, or none for one that is no state.
using Marks = std::vector<std::optional<Roles>>;

// Automata mark a start by an arrow from nowhere: a blank node that only points, at nodes that are not blank.
void read_pointers(const DotGraph& dot, Marks& marks) {
  for (const DotEdge& edge : dot.edges) {
    const DotNode& from = dot.nodes[edge.from];
    if (!from.id.starts_with("__start") &&
        !(from.only_leaves && is_blank(from) && !is_blank(dot.nodes[edge.to])))
      continue;
    marks[edge.from].reset();
    if (marks[edge.to]) marks[edge.to]->start = true;
  }
}

// A double ring is an automaton's accepting state. But peripheries=2 is mCRL2's start, and is taken so where
// one state has it, moves leave that state, and nothing else marks a start.
void read_rings(const DotGraph& dot, Marks& marks, GraphFile& graph) {
  const auto is_ringed = [](const DotNode& node) {
    return node.peripheries == "2" && node.shape != "doublecircle";
  };
  const bool may_be_start =
      std::ranges::count_if(dot.nodes, is_ringed) == 1 &&
      std::ranges::none_of(marks, [](const auto& roles) { return roles && roles->start; });
  for (std::uint32_t i = 0; i < dot.nodes.size(); ++i) {
    const DotNode& node = dot.nodes[i];
    if (!marks[i] || (!is_ringed(node) && node.shape != "doublecircle")) continue;
    const auto leaves = [&](const DotEdge& edge) { return edge.from == i && edge.to != i; };
    const bool is_start =
        may_be_start && is_ringed(node) && (i == 0 || std::ranges::any_of(dot.edges, leaves));
    (is_start ? marks[i]->start : marks[i]->goal) = true;
    if (is_start && i != 0)
      graph.start_remark =
          fmt::format("State {} has peripheries=2, so it is the start, as in mCRL2.", quote(node.id));
  }
}

Marks read_marks(const DotGraph& dot, Producer producer, GraphFile& graph) {
  Marks marks;
  for (const DotNode& node : dot.nodes) {
    const bool is_filled = has_word(node.style, "filled") && node.fill != "lightyellow";
    marks.emplace_back(
        Roles{.start = has_word(node.classes, "start") || (producer == Producer::tlc && is_filled),
              .goal = has_word(node.classes, "goal"),
              .frontier = has_word(node.classes, "frontier")});
    if (producer == Producer::tlc && !node.in_state_cluster) marks.back().reset();
  }
  if (producer == Producer::other) {
    read_pointers(dot, marks);
    read_rings(dot, marks, graph);
  }
  if (std::ranges::none_of(marks, [](const auto& roles) { return roles.has_value(); }))
    fail(Error::bad_input, "the graph has no states");
  return marks;
}

Decimal cost_of(const DotEdge& edge, const DotGraph& dot) {
  if (edge.cost.empty()) return 1;
  const auto cost = Decimal::parse(trim(edge.cost));
  if (!cost || *cost < 0)
    fail(Error::bad_input, "the edge from {} to {} has the cost {}; a cost is a decimal number from 0 up",
         quote(dot.nodes[edge.from].id), quote(dot.nodes[edge.to].id), quote(edge.cost));
  return *cost;
}

void read_graph(const DotGraph& dot, GraphFile& graph) {
  const Producer producer = producer_of(dot);
  const Marks marks = read_marks(dot, producer, graph);
  std::vector<StateId> states(dot.nodes.size());
  for (std::size_t i = 0; i < dot.nodes.size(); ++i) {
    if (!marks[i]) continue;
    const DotNode& node = dot.nodes[i];
    if (!can_be_quoted(node.id))
      fail(Error::bad_input, "the id {} has a stray backslash, which no quoted id can hold", quote(node.id));
    states[i] =
        graph.add_state(node.id, plain_label(node.label.text, node.label.is_html, node.id), *marks[i]);
  }
  for (const DotEdge& edge : dot.edges) {
    if (!marks[edge.from] || !marks[edge.to]) continue;
    const std::string move = plain_label(edge.label.text, edge.label.is_html, "");
    const Decimal cost = cost_of(edge, dot);
    const bool only_back = dot.directed && edge.direction == "back";
    const bool both_ways = (!dot.directed || edge.direction == "both") && edge.from != edge.to;
    if (!only_back) graph.add_transition(states[edge.from], move, cost, states[edge.to]);
    if (only_back || both_ways) graph.add_transition(states[edge.to], move, cost, states[edge.from]);
  }

  if (const std::string title = plain_label(dot.label.text, dot.label.is_html, ""); !title.empty())
    graph.about.title = title;
  if (producer != Producer::decant) return;
  graph.about.has_goal |= has_word(dot.classes, "has-goal");
  graph.about.minimises_cost = has_word(dot.classes, "weighted");
  if (has_word(dot.classes, "partial"))
    graph.remark = "The file is a view of a larger graph, and these answers are about that part alone.";
  graph.about.goal = plain_label(dot.goal, false, "");
}

}  // namespace

std::unique_ptr<Model> dot_model(Source source, const std::vector<std::string>& starts) {
  normalise(source);
  auto graph = std::make_unique<GraphFile>();
  graph->about.title = default_title(source);
  try {
    prepare_dot(source.text);
    read_graph(DotGraph(source.text), *graph);
  } catch (const Error& error) {
    throw Error(error.kind(), error.what(), {source.name, error.place().line});
  }
  graph->finish(starts);
  return graph;
}

}  // namespace decant
