#include "sources/files/dot/markers.hpp"

#include <algorithm>

namespace decant::dot {
namespace {

/// The arrows that meet a node.
struct Traffic {
  bool enters = false, leaves = false;
  bool enters_itself = false, leaves_itself = false;  // by a line that no border cuts
  bool has_unnamed_arrow = false;
  ClusterId border = root;  // the innermost that cuts one
};

std::vector<Traffic> find_traffic(Reading& reading, const Arrows& arrows, const std::vector<Glyph>& glyphs) {
  std::vector<Traffic> traffic(glyphs.size());
  const auto pass = [&](const Edge& edge, End from, End to) {
    Traffic& out = traffic[from.node];
    Traffic& in = traffic[to.node];
    out.leaves = in.enters = true;
    out.leaves_itself |= from.border == root;
    in.enters_itself |= to.border == root;
    out.border = std::max(out.border, from.border);
    in.border = std::max(in.border, to.border);
    if (glyphs[from.node].kind != Glyph::ordinary && from.border == root && !out.has_unnamed_arrow)
      out.has_unnamed_arrow = reading.name(edge).empty();
  };
  std::vector<std::uint32_t> lines(glyphs.size());
  arrows.for_each([&](const Arrow& arrow) {
    ++lines[arrow.from.node];
    ++lines[arrow.to.node];
  });
  const bool has_ordinary = std::ranges::count(glyphs, Glyph::ordinary, &Glyph::kind) > 0;
  arrows.for_each([&](const Arrow& arrow) {
    pass(arrow.edge, arrow.from, arrow.to);
    // A line from nowhere, or a dot's only line, marks a start even without an arrowhead.
    const Glyph::Kind kind = glyphs[arrow.from.node].kind;
    const bool may_point =
        kind == Glyph::invisible || (kind == Glyph::dot && has_ordinary && lines[arrow.from.node] == 1);
    if (arrow.is_two_way && !may_point) pass(arrow.edge, arrow.to, arrow.from);
  });
  return traffic;
}

// A junction or two among boxes does not make dots the way in which the file draws its states.
bool draws_states_as_dots(const std::vector<Glyph>& glyphs, const std::vector<Traffic>& traffic) {
  std::size_t passed_dots = 0;
  std::size_t others = 0;
  std::size_t ringed_others = 0;
  for (NodeId node = 0; node < glyphs.size(); ++node) {
    const Traffic& meets = traffic[node];
    if (glyphs[node].kind == Glyph::dot && meets.enters && meets.leaves && meets.border == root)
      ++passed_dots;
    if (glyphs[node].kind == Glyph::ordinary) ++(glyphs[node].is_ringed() ? ringed_others : others);
  }
  return others + ringed_others == 0 || (passed_dots > 0 && passed_dots >= others);
}

Part::Kind kind_of(Glyph glyph, const Traffic& meets) {
  if (glyph.kind == Glyph::ordinary) return Part::state;
  if (glyph.kind == Glyph::dot && meets.enters_itself && !meets.leaves_itself) return Part::final_dot;
  if (meets.border != root) return Part::anchor;
  if (glyph.kind == Glyph::dot && glyph.is_ringed()) return Part::final_dot;
  return meets.enters ? Part::state : Part::marker;
}

// A marker may have a cluster to itself, only so that dot ranks it first.
void find_homes(const Document& document, std::vector<Part>& parts) {
  std::vector<bool> has_states(document.clusters.size());
  has_states[root] = true;
  for (NodeId node = 0; node < parts.size(); ++node)
    for (ClusterId cluster = document.nodes[node].cluster; parts[node].is_state() && !has_states[cluster];
         cluster = document.clusters[cluster].parent)
      has_states[cluster] = true;
  for (NodeId node = 0; node < parts.size(); ++node) {
    if (parts[node].kind != Part::marker) continue;
    ClusterId& home = parts[node].home = document.nodes[node].cluster;
    while (!has_states[home]) home = document.clusters[home].parent;
  }
}

}  // namespace

std::vector<Part> find_parts(Reading& reading, const Arrows& arrows, const std::vector<Glyph>& glyphs) {
  const std::vector<Traffic> traffic = find_traffic(reading, arrows, glyphs);
  const bool dots_are_states = draws_states_as_dots(glyphs, traffic);
  std::vector<Part> parts(glyphs.size());
  for (NodeId node = 0; node < parts.size(); ++node) {
    Glyph glyph = glyphs[node];
    if (glyph.kind == Glyph::dot && dots_are_states) glyph.kind = Glyph::ordinary;
    if (reading.document.ids[node].starts_with("__start")) glyph.kind = Glyph::invisible;  // LearnLib's
    const Traffic& meets = traffic[node];
    parts[node] = {kind_of(glyph, meets), meets.has_unnamed_arrow, meets.enters, meets.border};
  }
  find_homes(reading.document, parts);
  return parts;
}

}  // namespace decant::dot
