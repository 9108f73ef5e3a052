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

/// `adjacency_list<vecS, vecS, directedS, no_property, Transition>`, which graph.hpp completes.
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                    Transition, boost::no_property, boost::listS>;

}  // namespace decant
