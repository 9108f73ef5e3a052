#include "graphviz/write.hpp"

#include <algorithm>
#include <array>

#include "base/child_process.hpp"
#include "graphviz/cgraph.hpp"

namespace decant {
namespace {

class Builder final : public DotBuilder {
 public:
  explicit Builder(const DotDefaults& defaults) {
    io_.putstr = [](void* channel, const char* text) {
      *static_cast<Writer*>(channel) << std::string_view(text);
      return 0;
    };
    io_.flush = [](void*) { return 0; };
    discipline_.io = &io_;
    std::string name = "states";
    graph_ = agopen(name.data(), Agdirected, &discipline_);
    for (const auto& [kind, attributes] :
         {std::pair(AGRAPH, &defaults.graph), {AGNODE, &defaults.node}, {AGEDGE, &defaults.edge}})
      for (const DotAttribute& attribute : *attributes)
        cgraph::declare(graph_, kind, std::string(attribute.name), attribute.value);
  }

  void add_node(std::string id, const DotAttributes& attributes) override {
    nodes_.push_back(cgraph::add_node(graph_, std::move(id)));
    set(nodes_.back(), AGNODE, attributes);
  }

  void add_edge(std::size_t from, std::size_t to, const DotAttributes& attributes) override {
    set(agedge(graph_, nodes_[from], nodes_[to], nullptr, 1), AGEDGE, attributes);
  }

  void write(Writer& out) const { agwrite(graph_, &out); }

 private:
  void set(void* object, int kind, const DotAttributes& attributes) {
    std::vector<Agsym_t*>& symbols = symbols_[kind == AGNODE ? 0 : 1];
    for (const DotAttribute& attribute : attributes) {
      auto symbol =
          std::ranges::find_if(symbols, [&](const Agsym_t* known) { return known->name == attribute.name; });
      if (symbol == symbols.end()) {
        const std::string name(attribute.name);
        Agsym_t* declared = cgraph::find(graph_, kind, name);
        symbol = symbols.insert(symbol, declared != nullptr ? declared : cgraph::declare(graph_, kind, name));
      }
      cgraph::set(object, *symbol, attribute.value);
    }
  }

  Agiodisc_t io_ = AgIoDisc;
  Agdisc_t discipline_ = AgDefaultDisc;
  Agraph_t* graph_;  // never closed: the child's exit frees it far faster
  std::vector<Agnode_t*> nodes_;
  std::array<std::vector<Agsym_t*>, 2> symbols_;
};

}  // namespace

void write_with_cgraph(Writer& out, const DotDefaults& defaults,
                       const std::function<void(DotBuilder&)>& build) {
  run_in_child("Graphviz's writer", out, [&](Writer& pipe) {
    Builder builder(defaults);
    build(builder);
    builder.write(pipe);
  });
}

}  // namespace decant
