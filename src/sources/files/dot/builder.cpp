#include "sources/files/dot/builder.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant::dot {

Builder::Builder(Document& document, const ParseOptions& options, bool is_strict)
    : document_(document), options_(options), is_strict_(is_strict) {
  scopes_.push_back({subgraphs_++, nullptr, root, true, plain, plain, 0, 0, 0});
}

void Builder::open_subgraph(std::optional<std::string_view> name) {
  if (depth() > limits::dot_nesting)
    fail(Error::limit, "subgraphs nest more than {} deep; flatten them", grouped(limits::dot_nesting));
  Scope scope = scopes_.back();
  const std::size_t parent = std::exchange(scope.identity, subgraphs_++);
  scope.named = nullptr;
  scope.is_cluster = false;
  scope.look = plain;
  scope.first_node = document_.nodes.size();
  scope.first_mention = mentions_.size();
  scope.first_operand = operands_.size();
  if (name) {
    const auto [entry, is_new] =
        named_.try_emplace({parent, std::string(*name)}, scope.identity, Named{std::string(*name)});
    scope.identity = entry->second.first;
    scope.named = &entry->second.second;
    if (is_new && lower(*name).starts_with("cluster")) make_cluster(scope);
    scope.is_cluster = scope.named->cluster != root;
    if (scope.is_cluster) scope.cluster = scope.named->cluster;
    scope.node_defaults = document_.overlaid(scope.node_defaults, scope.named->node_defaults);
    scope.edge_defaults = document_.overlaid(scope.edge_defaults, scope.named->edge_defaults);
  }
  scopes_.push_back(scope);
}

void Builder::close_subgraph() {
  const Scope& scope = scopes_.back();
  const Range range{scope.first_mention, mentions_.size()};
  if (scope.named && range.first != range.end) scope.named->mentions.push_back(range);
  operands_.push_back({Operand::subgraph, range, scope.named});
  scopes_.pop_back();
}

// cluster=true makes one of any subgraph, along with the nodes that it has so far.
void Builder::make_cluster(Scope& scope) {
  const ClusterId parent = std::exchange(scope.cluster, static_cast<ClusterId>(document_.clusters.size()));
  document_.clusters.push_back({scope.named ? scope.named->name : "", parent, scope.look});
  scope.is_cluster = true;
  if (scope.named) scope.named->cluster = scope.cluster;
  for (const NodeId id : std::span(mentions_).subspan(scope.first_mention))
    if (ClusterId& cluster = document_.nodes[id].cluster; cluster == parent) cluster = scope.cluster;
}

void Builder::set_graph(Look given) {
  Scope& scope = scopes_.back();
  if (!scope.is_cluster && is_true(document_.text(document_.settings(given), Key::cluster)))
    make_cluster(scope);
  if (!scope.is_cluster) scope.look = document_.overlaid(scope.look, given);
  Look& look = document_.clusters[scope.cluster].look;
  if (scope.is_cluster) look = document_.overlaid(look, given);
}

void Builder::set_node_defaults(Look given) {
  Scope& scope = scopes_.back();
  scope.node_defaults = document_.overlaid(scope.node_defaults, given);
  if (scope.named) scope.named->node_defaults = document_.overlaid(scope.named->node_defaults, given);
}

void Builder::set_edge_defaults(Look given) {
  Settings keyless = document_.settings(given);
  keyless[Key::key] = 0;
  given = document_.look_of(keyless);
  Scope& scope = scopes_.back();
  scope.edge_defaults = document_.overlaid(scope.edge_defaults, given);
  if (scope.named) scope.named->edge_defaults = document_.overlaid(scope.named->edge_defaults, given);
}

void Builder::add_node(std::string_view id, bool follows_comma) {
  const auto [node, is_new] = document_.ids.add(id);
  if (is_new) {
    options_.quota.check_states(document_.ids.size());
    document_.nodes.push_back({{}, scopes_.back().node_defaults, scopes_.back().node_defaults});
    mentioned_until_.push_back(0);
  }
  // A node that this subgraph made is a member already.
  if (depth() > 1 && (is_new || node < scopes_.back().first_node)) mention(node);
  options_.quota.check_transitions(listed_.size());
  if (!follows_comma) operands_.push_back({Operand::nodes, {listed_.size(), listed_.size()}});
  listed_.push_back(node);
  ++operands_.back().range.end;
}

// As in dot, a node stays in the first cluster that names it, unless one within that does too.
void Builder::mention(NodeId id) {
  const Scope& scope = scopes_.back();
  if (mentioned_until_[id] > scope.first_mention) return;
  mentions_.push_back(id);
  mentioned_until_[id] = mentions_.size();
  ClusterId& cluster = document_.nodes[id].cluster;
  if (cluster == root || document_.is_within(scope.cluster, cluster)) cluster = scope.cluster;
}

bool Builder::has_one_node() const {
  const Operand& last = operands_.back();
  return operands_.size() == scopes_.back().first_operand + 1 && last.kind == Operand::nodes &&
         last.range.end == last.range.first + 1;
}

void Builder::label_that_node(const Id& label) {
  Node& node = document_.nodes[listed_.back()];
  if (label.text != std::string_view(node.label.data(), node.label.size())) {
    node.label = {static_cast<char*>(document_.texts.allocate(label.text.size() + 1, 1)), label.text.size()};
    std::ranges::copy(label.text, node.label.begin());
  }
  node.has_label = true;
  node.label_is_html = label.form == Id::html;
}

void Builder::end_statement(std::optional<Look> given) {
  const auto operands = std::span(operands_).subspan(scopes_.back().first_operand);
  if (operands.size() > 1) {
    add_edges(operands, given.value_or(plain));
  } else if (given && operands.front().kind == Operand::nodes) {
    describe_nodes(operands.front().range, *given);
  }
  if (const auto first = std::ranges::find(operands, Operand::nodes, &Operand::kind); first != operands.end())
    listed_.resize(first->range.first);
  operands_.resize(scopes_.back().first_operand, {});
}

void Builder::describe_nodes(Range range, Look given) {
  for (std::size_t i = range.first; i < range.end; ++i) {
    Node& node = document_.nodes[listed_[i]];
    node.look = document_.overlaid(node.look, given);
    if (!std::exchange(node.is_described, true)) node.first_look = node.look;
    if (document_.settings(given)[Key::label] != 0) node.has_label = false;
  }
}

bool Builder::is_empty(const Operand& operand) const {
  return operand.named ? operand.named->mentions.empty() : operand.range.first == operand.range.end;
}

// A subgraph's nodes come once each, in the order in which the file first named them.
std::span<const NodeId> Builder::members(const Operand& operand, std::vector<NodeId>& buffer) const {
  if (operand.kind == Operand::nodes)
    return {&listed_[operand.range.first], operand.range.end - operand.range.first};
  buffer.clear();
  for (const Range& range : operand.named ? std::span(operand.named->mentions) : std::span(&operand.range, 1))
    buffer.insert(buffer.end(), mentions_.data() + range.first, mentions_.data() + range.end);
  std::ranges::sort(buffer);
  buffer.erase(std::ranges::unique(buffer).begin(), buffer.end());
  return buffer;
}

void Builder::add_edges(std::span<const Operand> operands, Look given) {
  if (edges_stated_ == 0 && is_strict_ && options_.ignores_strict)
    is_strict_ = !options_.ignores_strict(document_);
  const Look look = document_.overlaid(scopes_.back().edge_defaults, given);
  const std::uint32_t key = document_.settings(given)[Key::key];
  const bool may_merge = is_strict_ || key != 0;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    if (is_empty(operands[i - 1]) || is_empty(operands[i])) continue;
    const std::span<const NodeId> tails = members(operands[i - 1], tails_);
    const std::span<const NodeId> heads = members(operands[i], heads_);
    options_.quota.check_transitions(edges_stated_ += tails.size() * heads.size());
    for (const NodeId tail : tails)
      for (const NodeId head : heads)
        if (const Edge edge{tail, head, look}; !may_merge || !merges(edge, given, key))
          document_.edges.push_back(edge);
  }
}

// A strict graph has one edge between two nodes, and any graph one with each key.
bool Builder::merges(const Edge& edge, Look given, std::uint32_t key) {
  const bool is_turned = !document_.is_directed && edge.head < edge.tail;
  const std::array<std::uint32_t, 3> ends_and_key{is_turned ? edge.head : edge.tail,
                                                  is_turned ? edge.tail : edge.head, is_strict_ ? 0 : key};
  const auto [number, is_new] = edge_keys_.add(bytes_of(ends_and_key));
  if (is_new) {
    keyed_edges_.push_back(document_.edges.size());
    return false;
  }
  Look& look = document_.edges[keyed_edges_[number]].look;
  if (key == 0 || key == document_.settings(look)[Key::key]) look = document_.overlaid(look, given);
  return true;
}

}  // namespace decant::dot
