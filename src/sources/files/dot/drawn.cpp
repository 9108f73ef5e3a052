#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "sources/files/dot/nesting.hpp"
#include "sources/files/dot/producers.hpp"

namespace decant::dot {
namespace {

void name_after_cluster(Reading& reading, NodeId anchor, ClusterId cluster) {
  ListedState& state = reading.listing.states[reading.state(anchor)];
  if (const std::string_view label = reading.text(cluster, Key::label); !label.empty())
    state.label = keep(reading.listing.texts, label);
  reading.listing.notes.push_back(
      fmt::format("Nothing marks where the cluster {} starts, so a move into it ends at the cluster itself.",
                  quote(state.label.empty() ? state.id : state.label)));
}

void read_states(Reading& reading, const Nesting& nesting, const std::vector<Glyph>& glyphs) {
  const Document& document = reading.document;
  auto roles_of = by_look(document, [&](const Settings& node) { return reading.roles(node); });
  std::vector<StateId> ringed;
  for (NodeId node = 0; node < glyphs.size(); ++node) {
    if (!nesting.is_state(node)) continue;
    const Part& part = nesting.part(node);
    Roles roles = roles_of(document.nodes[node].look);
    roles.goal |= part.kind == Part::final_dot || glyphs[node].is_double_circle;
    reading.add_state(node, roles);
    if (!roles.goal && glyphs[node].has_two_peripheries) ringed.push_back(reading.state(node));
    if (part.kind == Part::anchor) name_after_cluster(reading, node, part.home);
  }

  std::vector<ListedState>& states = reading.listing.states;
  const bool is_marked =
      std::ranges::any_of(states, [](const ListedState& state) { return state.roles.start; });
  const std::vector<NodeId> starts = nesting.starts(is_marked);
  for (const NodeId node : starts) states[reading.state(node)].roles.start = true;
  if (ringed.size() == 1 && !is_marked && starts.empty()) {
    reading.listing.ringed = ringed.front();
  } else {
    for (const StateId state : ringed) states[state].roles.goal = true;
  }
}

// A cluster goes by its label, or by its name where that would not tell it from another.
void read_clusters(Reading& reading) {
  const Document& document = reading.document;
  if (document.clusters.size() == 1) return;
  std::vector<std::string_view> names(document.clusters.size());
  constexpr std::string_view prefix = "cluster";
  std::map<std::string_view, int> uses;
  for (ClusterId cluster = 1; cluster < names.size(); ++cluster)
    ++uses[names[cluster] =
               keep(reading.listing.texts, one_line(std::string(reading.text(cluster, Key::label))))];
  for (ClusterId cluster = 1; cluster < names.size(); ++cluster) {
    if (!names[cluster].empty() && uses[names[cluster]] == 1) continue;
    const std::string_view name = document.clusters[cluster].name;
    const std::size_t own = name.find_first_not_of("_ ", lower(name).starts_with(prefix) ? prefix.size() : 0);
    names[cluster] =
        keep(reading.listing.texts, valid_utf8(own == std::string_view::npos ? name : name.substr(own)));
  }
  for (NodeId node = 0; node < document.nodes.size(); ++node)
    if (reading.state(node) != no_state)
      reading.listing.clusters.push_back(names[document.nodes[node].cluster]);
}

void read_moves(Reading& reading, Nesting& nesting, const Arrows& arrows) {
  const auto add = [&](const Edge& edge, End from, End to) {
    if (nesting.is_plain(from) && nesting.is_plain(to))
      return reading.listing.add_transition(reading.state(from.node), reading.move(edge),
                                            reading.state(to.node));
    const std::vector<NodeId> targets = nesting.entered_by(to);
    for (const NodeId source : nesting.left_by(from))
      for (const NodeId target : targets)
        reading.listing.add_transition(reading.state(source), reading.move(edge), reading.state(target));
  };
  arrows.for_each([&](const Arrow& arrow) {
    if (nesting.is_pointer(arrow)) return;
    add(arrow.edge, arrow.from, arrow.to);
    if (arrow.is_two_way && arrow.from.node != arrow.to.node) add(arrow.edge, arrow.to, arrow.from);
  });
}

}  // namespace

void read_as_drawn(Reading& reading) {
  const Arrows arrows(reading);
  if (arrows.ignores_borders())
    reading.listing.notes.emplace_back("lhead and ltail mean nothing without compound=true, as in Graphviz.");
  const std::vector<Glyph> glyphs = find_glyphs(reading);
  Nesting nesting(reading, arrows, glyphs, find_parts(reading, arrows, glyphs));
  read_states(reading, nesting, glyphs);
  read_clusters(reading);
  read_moves(reading, nesting, arrows);
}

}  // namespace decant::dot
