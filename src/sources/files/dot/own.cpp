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
  auto is_goal = by_look(
      document, [&](const Settings& edge) { return has_word(document.text(edge, Key::classes), "goal"); });
  for (; !document.edges.empty(); document.edges.pop_front()) {
    const Edge& edge = document.edges.front();
    reading.add_transitions(edge, ways(edge.look));
    if (is_goal(edge.look)) reading.listing.add_goal_move(reading.move(edge));
  }
}

}  // namespace decant::dot
