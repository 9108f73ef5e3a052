#include "graphviz/write.hpp"

#include <algorithm>
#include <array>

#include "base/child_process.hpp"
#include "base/escape.hpp"
#include "base/text.hpp"
#include "graphviz/cgraph.hpp"

namespace decant {
namespace {

// cgraph renames an id that begins with `%`, leaves a stray backslash to escape the closing quote, and cannot
// break every long string. It is given a number in place of such a text, after a byte that is never in UTF-8.
class StandIns {
 public:
  std::string for_id(std::string id) {
    const bool is_plain = id.size() <= escape::dot_line_bytes &&
                          std::ranges::all_of(id, [](char c) { return c >= '0' && c <= 'z' && is_word(c); });
    return is_plain ? std::move(id) : add(id);
  }

  std::string for_value(const std::string& value) {
    // cgraph would leave these two without quotes, as a number and a word, and fail to read either.
    const bool is_misread = value == "-." || value == "\uFEFF";
    return is_misread || value.size() > escape::dot_line_bytes ? add(value) : value;
  }

  /// What to write for one of cgraph's tokens.
  std::string_view resolve(const char* token) const {
    return *token == marker ? std::string_view(quoted_[std::stoul(token + 1)]) : token;
  }

 private:
  static constexpr char marker = '\xFF';

  std::string add(std::string_view text) {
    quoted_.push_back(escape::dot_quoted(text));
    return marker + std::to_string(quoted_.size() - 1);
  }

  std::vector<std::string> quoted_;
};

class Builder final : public DotBuilder {
 public:
  Builder(Writer& out, const DotDefaults& defaults) : out_(out) {
    io_.putstr = [](void* channel, const char* text) {
      const auto& builder = *static_cast<const Builder*>(channel);
      builder.out_ << builder.stand_ins_.resolve(text);
      return 0;
    };
    io_.flush = [](void*) { return 0; };
    discipline_.io = &io_;
    std::string name = "states";
    graph_ = agopen(name.data(), Agdirected, &discipline_);
    for (const auto& [kind, attributes] :
         {std::pair(AGRAPH, &defaults.graph), {AGNODE, &defaults.node}, {AGEDGE, &defaults.edge}})
      for (const DotAttribute& attribute : *attributes)
        cgraph::declare(graph_, kind, std::string(attribute.name), stand_ins_.for_value(attribute.value));
  }

  void add_node(std::string id, const DotAttributes& attributes) override {
    nodes_.push_back(cgraph::add_node(graph_, stand_ins_.for_id(std::move(id))));
    set(nodes_.back(), AGNODE, attributes);
  }

  void add_edge(std::size_t from, std::size_t to, const DotAttributes& attributes) override {
    set(agedge(graph_, nodes_[from], nodes_[to], nullptr, 1), AGEDGE, attributes);
  }

  void write() { agwrite(graph_, this); }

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
      cgraph::set(object, *symbol, stand_ins_.for_value(attribute.value));
    }
  }

  Writer& out_;
  StandIns stand_ins_;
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
    Builder builder(pipe, defaults);
    build(builder);
    builder.write();
  });
}

}  // namespace decant
