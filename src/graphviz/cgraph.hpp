#pragma once

#include <cgraph.h>

#include <string>
#include <string_view>

/// Calls that suit both Graphviz 2.42, which takes `char*` everywhere, and later versions.
namespace decant::cgraph {

inline Agraph_t* open(std::string name) { return agopen(name.data(), Agdirected, nullptr); }

inline Agnode_t* add_node(Agraph_t* graph, std::string name) { return agnode(graph, name.data(), 1); }

inline Agsym_t* declare(Agraph_t* graph, int kind, std::string name, std::string value = "") {
  return agattr(graph, kind, name.data(), value.data());
}

/// Null if the attribute is not declared.
inline Agsym_t* find(Agraph_t* graph, int kind, std::string name) {
  return agattr(graph, kind, name.data(), nullptr);
}

inline void set(void* object, Agsym_t* symbol, std::string value) { agxset(object, symbol, value.data()); }

}  // namespace decant::cgraph
