#pragma once

#include <boost/graph/adjacency_list.hpp>
#include <cstddef>
#include <memory_resource>

#include "decant/model.hpp"

namespace decant {

/// The edge property: `graph[edge].move` indexes the model's moves.
struct Transition {
  MoveId move = no_move;
};

}  // namespace decant

namespace boost::detail {

// Boost keeps each edge property of a directed graph in a heap block of its own: 48 bytes a transition.
// Held in place it takes 8, and the graph can still be copied, changed and freed like any other.
template <>
class stored_edge_property<std::size_t, decant::Transition> {
 public:
  using property_type = decant::Transition;

  stored_edge_property() = default;
  stored_edge_property(std::size_t target, const property_type& property = {})
      : target_(static_cast<decant::StateId>(target)), property_(property) {}

  std::size_t get_target() const { return target_; }
  property_type& get_property() { return property_; }
  const property_type& get_property() const { return property_; }
  bool operator==(const stored_edge_property& other) const { return target_ == other.target_; }
  bool operator<(const stored_edge_property& other) const { return target_ < other.target_; }

 private:
  decant::StateId target_ = 0;
  property_type property_;
};

}  // namespace boost::detail

// A state space keeps its edge lists in an arena of its own. Those of a copy use the heap as usual.
template <>
struct boost::container_gen<boost::vecS,
                            boost::detail::stored_edge_property<std::size_t, decant::Transition>> {
  using type = std::pmr::vector<detail::stored_edge_property<std::size_t, decant::Transition>>;
};

namespace decant {

using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Transition>;

}  // namespace decant
