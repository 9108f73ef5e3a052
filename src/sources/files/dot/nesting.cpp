#include "sources/files/dot/nesting.hpp"

#include <set>

namespace decant::dot {

Nesting::Nesting(Reading& reading, const Arrows& arrows, const std::vector<Glyph>& glyphs,
                 std::vector<Part> parts)
    : reading_(reading),
      document_(reading.document),
      glyphs_(glyphs),
      parts_(std::move(parts)),
      regions_(document_.clusters.size()) {
  arrows.for_each([&](const Arrow& arrow) {
    End to = arrow.to;
    if (is_pointer(arrow)) {
      if (document_.is_within(parts_[arrow.from.node].home, to.border)) to.border = root;
      regions_[parts_[arrow.from.node].home].pointers.push_back(to);
    }
    if (!is_plain(to)) regions_[cluster_of(to)].is_entered = true;
  });
  for (ClusterId cluster = 1; cluster < regions_.size(); ++cluster)
    regions_[document_.clusters[cluster].parent].inner.push_back(cluster);
  for (NodeId node = 0; node < parts_.size(); ++node)
    if (is_state(node) && document_.nodes[node].cluster != root)
      regions_[document_.nodes[node].cluster].states.push_back(node);
}

bool Nesting::is_state(NodeId node) const {
  const Part& part = parts_[node];
  return part.is_state() ||
         (part.kind == Part::anchor && part.is_entered && regions_[part.home].pointers.empty());
}

bool Nesting::is_pointer(const Arrow& arrow) {
  const Part& from = parts_[arrow.from.node];
  if (from.is_state() || arrow.from.border != root) return false;
  if (from.home == root) return true;
  const bool leads_out = !document_.is_within(document_.nodes[arrow.to.node].cluster, from.home);
  if (from.kind == Part::anchor && leads_out) return false;
  // A named arrow from a cluster's anchor to one of its own states is a move from them all.
  const bool is_bare_anchor = from.kind == Part::anchor && glyphs_[arrow.from.node].kind == Glyph::invisible;
  return !(from.has_unnamed_arrow || is_bare_anchor) || reading_.name(arrow.edge).empty();
}

ClusterId Nesting::cluster_of(End end) const {
  return end.border != root ? end.border : parts_[end.node].home;
}

std::vector<NodeId> Nesting::left_by(End end) const {
  if (is_plain(end)) return {end.node};
  std::vector<NodeId> nodes;
  for (std::vector<ClusterId> open{cluster_of(end)}; !open.empty();) {
    const Region& region = regions_[open.back()];
    open.pop_back();
    nodes.insert(nodes.end(), region.states.begin(), region.states.end());
    open.insert(open.end(), region.inner.begin(), region.inner.end());
  }
  return nodes;
}

std::vector<NodeId> Nesting::entered_by(End end) const { return follow({end}); }

// A cluster's marker may point at an inner cluster, and so on down.
std::vector<NodeId> Nesting::follow(std::vector<End> ends) const {
  std::vector<NodeId> nodes;
  std::set<ClusterId> followed;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const End end = ends[i];
    if (!is_plain(end) && !regions_[cluster_of(end)].pointers.empty()) {
      const std::vector<End>& pointers = regions_[cluster_of(end)].pointers;
      if (followed.insert(cluster_of(end)).second) ends.insert(ends.end(), pointers.begin(), pointers.end());
    } else if (is_state(end.node)) {
      nodes.push_back(end.node);
    } else if (end.border != root) {
      ends.push_back({end.node, root});
    }
  }
  return nodes;
}

// A cluster that no arrow enters as a whole may be only a box round part of the machine.
std::vector<NodeId> Nesting::starts(bool is_marked) const {
  std::vector<End> pointers = regions_[root].pointers;
  std::vector<bool> is_spoken_for{is_marked || !pointers.empty()};
  for (ClusterId cluster = 1; cluster < regions_.size(); ++cluster) {
    const Region& region = regions_[cluster];
    const bool is_inner = is_spoken_for[document_.clusters[cluster].parent] || region.is_entered;
    if (!is_inner) pointers.insert(pointers.end(), region.pointers.begin(), region.pointers.end());
    is_spoken_for.push_back(is_inner || !region.pointers.empty());
  }
  return follow(std::move(pointers));
}

}  // namespace decant::dot
