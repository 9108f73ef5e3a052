#pragma once

#include "layout/stress/skeleton.hpp"

namespace decant {

/// Sparse stress majorisation (Ortmann, Klimenta and Brandes): each vertex keeps its distance from its
/// neighbours and from every pivot, which weighs as much as its region.
Places relax(const Undirected& graph, const std::vector<Pivot>& pivots, Places places, int rounds);

}  // namespace decant
