#include <algorithm>

#include "base/text.hpp"
#include "sources/files/dot/producers.hpp"

namespace decant::dot {
namespace {

/// Whether a label ends in a line such as `line 6, col 19 to line 6, col 23 of module M`.
bool names_failed_guard(std::string_view label) {
  const std::size_t at =
      label.starts_with("line ") ? 0 : std::min(label.rfind("\nline "), label.rfind("\\nline "));
  return at != std::string_view::npos && label.find(", col ", at) != std::string_view::npos &&
         label.find(" of module ", at) != std::string_view::npos;
}

void read_states(Reading& reading) {
  const Document& document = reading.document;
  auto is_initial = by_look(document, [&](const Settings& node) {
    return has_word(document.text(node, Key::style), "filled") &&
           document.text(node, Key::fillcolor) != "lightyellow";
  });
  auto roles_of = by_look(document, [&](const Settings& node) { return reading.roles(node); });
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    const Node& node = document.nodes[id];
    if (node.cluster != root && document.clusters[node.cluster].name == "cluster_legend") continue;
    Roles roles = roles_of(node.look);
    // TLC repaints whatever a failed guard would have reached, even an initial state.
    roles.start |= is_initial(node.first_look) || is_initial(node.look);
    reading.add_state(id, roles);
  }
}

void read_moves(Reading& reading) {
  Document& document = reading.document;
  auto ways = by_look(document, [&](const Settings& edge) {
    return names_failed_guard(document.text(edge, Key::label)) ? std::nullopt
                                                               : std::optional(reading.ways(edge));
  });
  std::size_t failed = 0;
  for (; !document.edges.empty(); document.edges.pop_front()) {
    const Edge& edge = document.edges.front();
    const std::optional<Ways> way = ways(edge.look);
    way ? reading.add_transitions(edge, *way) : static_cast<void>(++failed);
  }
  if (failed != 0)
    reading.listing.notes.push_back(
        fmt::format("TLC marks {} as failing a guard or a constraint; such an edge is no move.",
                    counted(failed, "edge")));
}

}  // namespace

// Early versions have no cluster, and all number states by their fingerprints.
bool is_from_tlc(const Document& document) {
  const auto is_fingerprint = [](std::string_view id) {
    return !id.empty() && std::ranges::all_of(id.substr(id.starts_with('-') ? 1 : 0), is_digit);
  };
  return document.clusters[root].name == "DiskGraph" &&
         (std::ranges::count(document.clusters, "cluster_graph", &Cluster::name) != 0 ||
          (!document.nodes.empty() && is_fingerprint(document.ids[0])));
}

void read_as_tlc(Reading& reading) {
  read_states(reading);
  read_moves(reading);
}

}  // namespace decant::dot
