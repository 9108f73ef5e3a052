#include <algorithm>

#include "graphviz/read.hpp"
#include "models/import/dot_text.hpp"
#include "models/import/graph_file.hpp"
#include "models/source.hpp"
#include "support/text.hpp"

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

/// An arrow from nowhere is how automata mark a start.
bool is_pointer(const DotNode& node) {
  const bool blank = node.shape == "point" || has_word(node.style, "invis") ||
                     (node.has_label && trim(node.label.text).empty() &&
                      (node.shape == "none" || node.shape == "plain" || node.shape == "plaintext"));
  return node.id.starts_with("__start") || (blank && node.only_leaves);
}

Roles roles_of(const DotNode& node, Producer producer) {
  Roles roles{.start = has_word(node.classes, "start"),
              .goal = has_word(node.classes, "goal"),
              .frontier = has_word(node.classes, "frontier")};
  if (producer == Producer::tlc) roles.start |= has_word(node.style, "filled") && node.fill != "lightyellow";
  if (producer == Producer::other) {
    roles.start |= node.peripheries == "2" && node.shape != "doublecircle";
    roles.goal |= node.shape == "doublecircle";
  }
  return roles;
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
  const Producer producer = has_word(dot.classes, "decant") ? Producer::decant
                            : dot.has_state_cluster         ? Producer::tlc
                                                            : Producer::other;
  std::vector<bool> pointed_at(dot.nodes.size());
  std::vector<bool> is_state(dot.nodes.size());
  for (std::size_t i = 0; i < dot.nodes.size(); ++i)
    is_state[i] = producer == Producer::decant ||
                  (producer == Producer::tlc ? dot.nodes[i].in_state_cluster : !is_pointer(dot.nodes[i]));
  if (std::find(is_state.begin(), is_state.end(), true) == is_state.end())
    fail(Error::bad_input, "the graph has no states");
  for (const DotEdge& edge : dot.edges)
    if (!is_state[edge.from] && producer == Producer::other) pointed_at[edge.to] = true;
  // Where arrows show the start, a double ring is an automaton's accepting state.
  const bool has_pointers = std::find(pointed_at.begin(), pointed_at.end(), true) != pointed_at.end();

  std::vector<StateId> states(dot.nodes.size());
  for (std::size_t i = 0; i < dot.nodes.size(); ++i) {
    if (!is_state[i]) continue;
    const DotNode& node = dot.nodes[i];
    if (!can_be_quoted(node.id))
      fail(Error::bad_input, "the id {} has a stray backslash, which no quoted id can hold", quote(node.id));
    Roles roles = roles_of(node, producer);
    if (has_pointers) {
      roles.goal |= node.peripheries == "2";
      roles.start = pointed_at[i];
    }
    states[i] = graph.add_state(node.id, plain_label(node.label.text, node.label.is_html, node.id), roles);
  }
  for (const DotEdge& edge : dot.edges) {
    if (!is_state[edge.from] || !is_state[edge.to]) continue;
    const std::string move = plain_label(edge.label.text, edge.label.is_html, "");
    const Decimal cost = cost_of(edge, dot);
    graph.add_transition(states[edge.from], move, cost, states[edge.to]);
    if (!dot.directed && edge.from != edge.to)
      graph.add_transition(states[edge.to], move, cost, states[edge.from]);
  }

  if (const std::string title = plain_label(dot.label.text, dot.label.is_html, ""); !title.empty())
    graph.about.title = title;
  if (producer != Producer::decant) return;
  graph.about.has_goal |= has_word(dot.classes, "has-goal");
  graph.about.minimises_cost = has_word(dot.classes, "weighted");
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
