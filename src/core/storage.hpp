#pragma once

#include <cstring>
#include <mutex>
#include <vector>

#include "core/arena.hpp"
#include "decant/graph.hpp"
#include "decant/state_space.hpp"

namespace decant {

/// Every state's bytes. They never move, so a model may read one state while it adds others.
class StateStore {
 public:
  void reserve(std::size_t states) { reserve_huge(records_, states); }
  std::size_t size() const { return records_.size(); }
  std::size_t bytes() const { return bytes_; }

  void add(State state) {
    const auto size = static_cast<std::uint32_t>(state.size());
    auto* record = static_cast<char*>(arena_.allocate(sizeof size + size, 1));
    std::memcpy(record, &size, sizeof size);
    state.copy(record + sizeof size, size);
    records_.push_back(record);
    bytes_ += size;
  }

  State operator[](StateId state) const {
    std::uint32_t size = 0;
    std::memcpy(&size, records_[state], sizeof size);
    return {records_[state] + sizeof size, size};
  }

 private:
  Arena arena_;
  std::vector<const char*> records_;  // each a size, then the bytes
  std::size_t bytes_ = 0;
};

/// The transitions from one vertex of an `ArenaGraph`, all of which are held in place.
inline std::span<const StoredArc> arcs_of(const Graph& graph, StateId state) {
  const auto& edges = graph.out_edge_list(state);
  return {reinterpret_cast<const StoredArc*>(edges.data()), edges.size()};
}

/// A graph whose edges lie in its own arena, in the order of their states.
class ArenaGraph {
  Arena arena_;

 public:
  ArenaGraph() = default;
  ArenaGraph(const ArenaGraph&) = delete;
  ArenaGraph& operator=(const ArenaGraph&) = delete;
  // Edges that are held in place own nothing, so their lists are dropped without a visit to each.
  ~ArenaGraph() {
    for (auto& vertices = graph.m_vertices; !vertices.empty(); vertices.pop_back())
      std::construct_at(&vertices.back().m_out_edges, &arena_);
  }

  /// Adds a vertex, and gives its list of edges, with room for this many.
  auto& add_vertex(std::size_t edges) {
    auto& list = graph.out_edge_list(boost::add_vertex(graph));
    // A container's allocator cannot be assigned.
    std::destroy_at(&list);
    std::construct_at(&list, &arena_)->reserve(edges);
    return list;
  }
  void reserve(std::size_t vertices) { reserve_huge(graph.m_vertices, vertices); }

  Graph graph;
};

struct StateSpace::Storage {
  StateStore states;
  StateStore avoided;
  ArenaGraph forward;
  std::once_flag reversing;
  std::unique_ptr<ArenaGraph> reversed;
};

}  // namespace decant
