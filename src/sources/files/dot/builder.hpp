#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sources/files/dot/lexer.hpp"
#include "sources/files/dot/parser.hpp"

namespace decant::dot {

/// Carries out a file's statements: keeps the defaults and members of subgraphs, and makes nodes and edges.
class Builder {
 public:
  Builder(Document& document, const ParseOptions& options, bool is_strict);

  /// How many graphs and subgraphs are open.
  std::size_t depth() const { return scopes_.size(); }
  void open_subgraph(std::optional<std::string_view> name);
  /// The subgraph becomes the next operand of the statement in which it stands.
  void close_subgraph();

  void set_graph(Look given);
  void set_node_defaults(Look given);
  void set_edge_defaults(Look given);

  /// Adds a node to the statement: as its next operand, or after a comma to the last.
  void add_node(std::string_view id, bool follows_comma);
  /// Whether the statement is about one node, and nothing else.
  bool has_one_node() const;
  void label_that_node(const Id& label);
  void end_statement(std::optional<Look> given);

 private:
  struct Range {
    std::size_t first, end;
  };
  /// A subgraph with a name can be opened again.
  struct Named {
    std::string name;
    ClusterId cluster = root;                           // if it is one
    Look node_defaults = plain, edge_defaults = plain;  // its own, without its parent's
    std::vector<Range> mentions{};
  };
  struct Scope {
    std::size_t identity;
    Named* named;
    ClusterId cluster;
    bool is_cluster;
    Look node_defaults, edge_defaults;
    std::size_t first_node;
    std::size_t first_mention;
    std::size_t first_operand;
    Look look = plain;  // its own attributes, in case it becomes a cluster
  };
  struct Operand {
    enum Kind { nodes, subgraph };
    Kind kind;
    Range range;  // of `listed_` for nodes, and of `mentions_` for a subgraph
    const Named* named = nullptr;
  };

  void make_cluster(Scope& scope);
  void mention(NodeId id);
  void describe_nodes(Range range, Look given);
  bool is_empty(const Operand& operand) const;
  std::span<const NodeId> members(const Operand& operand, std::vector<NodeId>& buffer) const;
  void add_edges(std::span<const Operand> operands, Look given);
  bool merges(const Edge& edge, Look given, std::uint32_t key);

  Document& document_;
  const ParseOptions& options_;
  bool is_strict_;
  std::vector<Scope> scopes_;
  std::map<std::pair<std::size_t, std::string>, std::pair<std::size_t, Named>> named_;  // by parent and name
  std::size_t subgraphs_ = 0;

  std::vector<NodeId> mentions_;              // of nodes within subgraphs, so that members are a range
  std::vector<std::size_t> mentioned_until_;  // for each node, one past its last place there
  std::vector<Operand> operands_;             // of the statement in each open scope
  std::vector<NodeId> listed_;
  std::vector<NodeId> tails_, heads_;

  std::size_t edges_stated_ = 0;
  Arena scratch_;
  Names edge_keys_{scratch_};
  std::vector<std::size_t> keyed_edges_;
};

}  // namespace decant::dot
