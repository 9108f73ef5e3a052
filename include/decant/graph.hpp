#pragma once

#include <algorithm>
#include <bit>
#include <boost/graph/adjacency_list.hpp>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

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
  stored_edge_property(std::size_t target, const property_type& property = {})
      : held_(address_of(new Edge{static_cast<decant::StateId>(target), property})) {}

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

namespace decant {

/// The edges of one vertex, in 16 bytes. A state space's are a view of its arena. Those that Boost adds, as
/// to a copy, go into a vector of their own.
template <class Edge>
class BasicEdgeList {
 public:
  using value_type = Edge;
  using size_type = std::size_t;
  using iterator = value_type*;
  using const_iterator = const value_type*;

  BasicEdgeList() = default;
  explicit BasicEdgeList(std::span<const StoredArc> arcs)
      : edges_(const_cast<StoredArc*>(arcs.data())), viewed_(arcs.size()) {}
  BasicEdgeList(const BasicEdgeList& other)
      : edges_(new Vector(other.begin(), other.end())), viewed_(owned) {}
  BasicEdgeList(BasicEdgeList&& other) noexcept
      : edges_(other.edges_), viewed_(std::exchange(other.viewed_, 0)) {}
  BasicEdgeList& operator=(BasicEdgeList other) noexcept {
    std::swap(edges_, other.edges_);
    std::swap(viewed_, other.viewed_);
    return *this;
  }
  ~BasicEdgeList() {
    if (is_owned()) delete &vector();
  }

  iterator begin() const { return is_owned() ? vector().data() : static_cast<iterator>(edges_); }
  iterator end() const { return begin() + size(); }
  size_type size() const { return is_owned() ? vector().size() : viewed_; }
  bool empty() const { return size() == 0; }
  /// Of a state space's list.
  std::span<const StoredArc> arcs() const { return {static_cast<const StoredArc*>(edges_), viewed_}; }

  void push_back(value_type edge) {
    if (!is_owned()) *this = BasicEdgeList(*this);
    vector().push_back(std::move(edge));
  }
  /// A view is never changed, as a state space gives only a const graph.
  iterator erase(iterator first, iterator last) {
    if (first != last)
      vector().erase(vector().begin() + (first - begin()), vector().begin() + (last - begin()));
    return first;
  }
  iterator erase(iterator edge) { return erase(edge, edge + 1); }
  void clear() { *this = {}; }

  friend boost::graph_detail::vector_tag container_category(const BasicEdgeList& /*list*/) { return {}; }
  friend boost::graph_detail::unstable_tag iterator_stability(const BasicEdgeList& /*list*/) { return {}; }

 private:
  using Vector = std::vector<value_type>;
  static constexpr std::size_t owned = SIZE_MAX;
  bool is_owned() const { return __builtin_expect(viewed_ == owned, false); }
  Vector& vector() const { return *static_cast<Vector*>(edges_); }

  void* edges_ = nullptr;
  std::size_t viewed_ = 0;
};

using EdgeList = BasicEdgeList<boost::detail::stored_edge_property<std::size_t, Transition>>;

}  // namespace decant

template <>
struct boost::container_gen<boost::vecS, decant::EdgeList::value_type> {
  using type = decant::EdgeList;
};

template <>
struct boost::graph_detail::container_traits<decant::EdgeList> : container_traits<std::vector<int>> {};

// `boost::edge` would look for the list among the standard containers.
template <>
inline decant::EdgeList::const_iterator boost::graph_detail::find(const decant::EdgeList& c,
                                                                  const decant::EdgeList::value_type& value) {
  return std::find(c.begin(), c.end(), value);
}

namespace decant {

// What the specialisations, and the code that fills a graph, assume of Boost's insides.
static_assert(
    std::is_same_v<Graph::StoredEdge, boost::detail::stored_edge_property<std::size_t, Transition>> &&
        sizeof(Graph::StoredEdge) == sizeof(StoredArc),
    "this Boost stores its edges in another class");
static_assert(std::is_same_v<decltype(std::declval<Graph&>().out_edge_list(0)), EdgeList&>,
              "this Boost chooses its edge lists in another way");
static_assert(std::is_same_v<decltype(Graph::m_vertices), std::vector<Graph::stored_vertex>> &&
                  std::is_nothrow_move_constructible_v<Graph::stored_vertex>,
              "this Boost would copy the edge lists out of their arena as it adds vertices");

}  // namespace decant
