#include "sources/files/dot/producers.hpp"

namespace decant::dot {
namespace {

bool has_class(const Document& document, std::string_view name) {
  return has_word(document.value(root, Key::classes).text, name);
}

}  // namespace

bool is_from_decant(const Document& document) { return has_class(document, "decant"); }

void read_as_decant(Reading& reading) {
  Document& document = reading.document;
  reading.listing.is_ours = true;
  reading.listing.describe(
      has_class(document, "has-goal") ? std::optional(reading.text(root, Key::goal)) : std::nullopt,
      has_class(document, "weighted"), has_class(document, "partial"));

  auto roles = by_look(document, [&](const Settings& node) { return reading.roles(node); });
  for (NodeId node = 0; node < document.nodes.size(); ++node)
    reading.add_state(node, roles(document.nodes[node].look));
  auto ways = by_look(document, [&](const Settings& edge) { return reading.ways(edge); });
  for (; !document.edges.empty(); document.edges.pop_front())
    reading.add_transitions(document.edges.front(), ways(document.edges.front().look));
}

}  // namespace decant::dot
