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

/// A graph whose edges lie in its own arena.
class ArenaGraph {
 public:
  ArenaGraph() = default;
  ArenaGraph(const ArenaGraph&) = delete;
  ArenaGraph& operator=(const ArenaGraph&) = delete;

  /// Room for transitions, which lasts as long as the graph.
  StoredArc* allocate(std::size_t arcs) {
    return static_cast<StoredArc*>(arena_.allocate(arcs * sizeof(StoredArc), alignof(StoredArc)));
  }
  /// The arcs must last as long as the graph.
  void add_vertex(std::span<const StoredArc> arcs) {
    graph.m_vertices.emplace_back().m_out_edges = EdgeList(arcs);
  }
  void reserve(std::size_t vertices) { reserve_huge(graph.m_vertices, vertices); }

  Graph graph;

 private:
  Arena arena_;
};

struct StateSpace::Storage {
  StateStore states;
  StateStore avoided;
  ArenaGraph forward;
  std::once_flag reversing;
  std::unique_ptr<ArenaGraph> reversed;
};

}  // namespace decant
