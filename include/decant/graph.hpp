#pragma once

#include <bit>
#include <boost/graph/adjacency_list.hpp>
#include <cstddef>
#include <memory_resource>
#include <type_traits>
#include <utility>

#include "decant/graph_fwd.hpp"

namespace boost::detail {

// Boost keeps each edge property of a directed graph in a heap block of its own, so that descriptors outlast
// `add_edge`: 48 bytes a transition. A state space's graph never changes, so its edges are held in place, in
// 8. Every edge that Boost makes, as in a copy, still gets its block, and the 8 bytes then hold the address.
template <>
class stored_edge_property<std::size_t, decant::Transition> {
 public:
  using property_type = decant::Transition;
  using Edge = decant::StoredArc;

  stored_edge_property() = default;
  /// In a block. Boost names a target by its vertex descriptor.
  stored_edge_property(std::size_t target, const property_type& property = {})
      : held_(address_of(new Edge{static_cast<decant::StateId>(target), property})) {}
  /// In place. A state space names a target by its number.
  stored_edge_property(decant::StateId target, property_type property) : held_{target, property} {}

  stored_edge_property(const stored_edge_property& other)
      : held_(other.has_block() ? address_of(new Edge(other.edge())) : other.held_) {}
  stored_edge_property(stored_edge_property&& other) noexcept : held_(std::exchange(other.held_, {})) {}
  stored_edge_property& operator=(stored_edge_property other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }
  ~stored_edge_property() {
    if (has_block()) delete block();
  }

  decant::StateId& get_target() { return edge().target; }
  std::size_t get_target() const { return edge().target; }
  property_type& get_property() { return edge().property; }
  const property_type& get_property() const { return edge().property; }
  bool operator==(const stored_edge_property& other) const { return get_target() == other.get_target(); }
  bool operator<(const stored_edge_property& other) const { return get_target() < other.get_target(); }

 private:
  // An aligned address has two bits to spare. They go to the top of `move`, in a pattern that no move has.
  static constexpr std::uint64_t block_mark = 0b10;
  static_assert(alignof(Edge) >= 4 && sizeof(Edge*) == sizeof(std::uint64_t));

  static Edge address_of(Edge* block) {
    const std::uint64_t bits = std::rotr(std::bit_cast<std::uint64_t>(block) | block_mark, 2);
    return {static_cast<decant::StateId>(bits), {static_cast<decant::MoveId>(bits >> 32U)}};
  }
  bool has_block() const { return __builtin_expect(held_.property.move >> 30U == block_mark, false); }
  Edge* block() const {
    return std::bit_cast<Edge*>((std::uint64_t{held_.property.move} << 32U | held_.target) << 2U);
  }
  Edge& edge() { return has_block() ? *block() : held_; }
  const Edge& edge() const { return has_block() ? *block() : held_; }

  Edge held_;
};

}  // namespace boost::detail

// A state space keeps its edge lists in an arena of its own. Those of a copy use the heap as usual.
template <>
struct boost::container_gen<boost::vecS,
                            boost::detail::stored_edge_property<std::size_t, decant::Transition>> {
  using type = std::pmr::vector<detail::stored_edge_property<std::size_t, decant::Transition>>;
};

namespace decant {

// What the two specialisations, and the code that fills a graph, assume of Boost's insides.
static_assert(
    std::is_same_v<Graph::StoredEdge, boost::detail::stored_edge_property<std::size_t, Transition>> &&
        sizeof(Graph::StoredEdge) == sizeof(StoredArc),
    "this Boost stores its edges in another class");
static_assert(
    std::is_same_v<decltype(std::declval<Graph&>().out_edge_list(0)), std::pmr::vector<Graph::StoredEdge>&>,
    "this Boost chooses its edge lists in another way");
static_assert(std::is_same_v<Graph::vertex_descriptor, std::size_t> && !std::is_same_v<StateId, std::size_t>,
              "the type of a target must tell Boost's edges from a state space's");
static_assert(std::is_same_v<decltype(Graph::m_vertices), std::vector<Graph::stored_vertex>> &&
                  std::is_nothrow_move_constructible_v<Graph::stored_vertex>,
              "this Boost would copy the edge lists out of their arena as it adds vertices");

}  // namespace decant
