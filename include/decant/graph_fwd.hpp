#pragma once

#include "decant/model.hpp"

namespace boost {
template <class, class, class, class, class, class, class>
class adjacency_list;
struct vecS;
struct listS;
struct directedS;
struct no_property;
}  // namespace boost

namespace decant {

/// The edge property: `graph[edge].move` indexes the model's moves.
struct Transition {
  MoveId move = no_move;
};

/// A transition as a graph holds it, in the list of the state that it leaves.
struct StoredArc {
  StateId target = 0;
  Transition property;
};

/// `adjacency_list<vecS, vecS, directedS, no_property, Transition>`, which graph.hpp completes.
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                    Transition, boost::no_property, boost::listS>;

}  // namespace decant
