#include <cgraph.h>

#include <filesystem>

#include "helpers.hpp"
#include "sources/files/dot/parser.hpp"

// cgraph is the oracle: both parsers must find the same nodes, edges and attributes, in the same order.
namespace decant::test {
namespace {

using Lines = std::vector<std::string>;

template <class Get>
std::string attributes(Get get) {
  std::string text;
  for (std::size_t key = 0; key < dot::key_names.size(); ++key) {
    if (static_cast<dot::Key>(key) == dot::Key::key) continue;  // which cgraph makes an edge's name
    if (const std::string value = get(key); !value.empty())
      text += fmt::format(" {}={}", dot::key_names[key], value);
  }
  return text;
}

Lines as_we_read(const std::string& text) {
  Arena texts;
  dot::Document document(texts);
  Input input(Source{"a.dot", text});
  input.defer_utf8();
  dot::parse(input, {Quota(SIZE_MAX)}, document);

  const auto listed = [&](const dot::Settings& settings, std::optional<dot::NodeId> node = {}) {
    return attributes([&](std::size_t key) {
      const dot::Value value =
          node && key == 0 ? document.label(*node) : document.value(settings, static_cast<dot::Key>(key));
      return (value.is_html ? "html:" : "") + std::string(value.text);
    });
  };
  Lines lines{"graph" + listed(document.settings(document.clusters[dot::root].look))};
  for (dot::NodeId node = 0; node < document.nodes.size(); ++node)
    lines.push_back(std::string(document.ids[node]) +
                    listed(document.settings(document.nodes[node].look), node));
  for (const dot::Edge& edge : document.edges)
    lines.push_back(fmt::format("{} > {}{}", document.ids[edge.tail], document.ids[edge.head],
                                listed(document.settings(edge.look))));
  return lines;
}

Lines as_cgraph_reads(const std::string& text) {
  Agraph_t* graph = agmemread(text.c_str());
  REQUIRE(graph != nullptr);
  const auto listed = [](void* object) {
    return attributes([&](std::size_t key) {
      char* value = agget(object, std::string(dot::key_names[key]).data());
      return value == nullptr ? "" : (aghtmlstr(value) != 0 ? "html:" : "") + std::string(value);
    });
  };
  Lines lines{"graph" + listed(graph)};
  std::map<unsigned, std::string> edges;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    lines.push_back(agnameof(node) + listed(node));
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge))
      edges[AGSEQ(edge)] =
          fmt::format("{} > {}{}", agnameof(agtail(edge)), agnameof(aghead(edge)), listed(edge));
  }
  for (const auto& edge : edges) lines.push_back(edge.second);
  agclose(graph);
  return lines;
}

class RandomDot {
 public:
  explicit RandomDot(unsigned seed) : dice_(seed), is_directed_(chance(3)), is_strict_(chance(1)) {
    say(is_strict_ ? pick({"strict", "STRICT"}) : "");
    say(is_directed_ ? pick({"digraph", "DiGraph"}) : "graph");
    say(pick({"", "G", "\"a name\"", "7"}));
    body(0);
  }
  std::string text;

 private:
  bool chance(int in_four) { return dice_.roll(1, 4) <= in_four; }
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[dice_.roll(0, static_cast<int>(choices.size()) - 1)];
  }
  void say(const std::string& token) {
    text += token + pick({" ", " ", " ", "\n", "\t", " /* a } * / \" */ ", " // {\n", "\n# <\n"});
  }

  void body(int depth) {
    say("{");
    for (int count = dice_.roll(0, depth == 0 ? 12 : 3); count > 0; --count) statement(depth);
    say("}");
  }

  void statement(int depth) {
    const int kind = dice_.roll(0, 7);
    if (kind == 0) {
      setting(false);
    } else if (kind <= 2) {
      say(pick({"node", "edge", "graph", "Node", "EDGE"}));
      attribute_list(false);
    } else {
      operand(depth);
      const int edges = dice_.roll(0, 3);
      for (int i = 0; i < edges; ++i) {
        say(is_directed_ ? "->" : "--");
        operand(depth);
      }
      while (chance(2)) attribute_list(edges > 0 && !is_strict_);
    }
    if (chance(2)) say(";");
  }

  void operand(int depth) {
    if (depth < 3 && chance(1)) {
      say(pick({"", "subgraph", "subgraph s", "subgraph \"t\"", "subgraph cluster_a", "SubGraph cluster_b"}));
      return body(depth + 1);
    }
    for (bool more = true; more;) {
      say(pick({"a", "\"a\"", "b", "_c9", "-1", "2.5", ".5", "7.", "\"node\"", "\"x y\"", "\"x\" + \" y\"",
                "é", "\"q\\\"\"", "\"back\\\\\"", "\"jo\\\nined\"", "\"\"", "<h<i>d>", "nodes"}));
      say(chance(1) ? pick({":p", ":\"p\":ne", ": 1"}) : "");
      more = chance(1);
      if (more) say(",");
    }
  }

  void attribute_list(bool may_have_key) {
    say("[");
    for (int count = dice_.roll(0, 3); count > 0; --count) {
      setting(may_have_key);
      say(pick({"", ",", ";"}));
    }
    say("]");
  }

  void setting(bool may_be_key) {
    if (may_be_key && chance(1)) return say(pick({"key=0", "key=\"0\"", "key=k"}));
    say(pick({"label", "label", "\"label\"", "xlabel", "style", "dir", "cost", "shape", "tooltip", "pos"}));
    say("=");
    say(pick({"x", "\"\"", "-3.5", "\"two\nlines\"", "\"a\\nb \\\"c\\\" \\\\\"", "<<b>B</b> \">",
              "\"p\" + \"q\"", "\"] // no comment\"", "\"\\\\\\\"\""}));
  }

  Dice dice_;
  bool is_directed_;
  bool is_strict_;
};

std::string unzipped(const std::filesystem::path& file) {
  FILE* pipe = popen(fmt::format("gzip -dcf '{}'", file.string()).c_str(), "r");
  std::string text;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) text += static_cast<char>(c);
  pclose(pipe);
  return text;
}

}  // namespace

TEST_CASE("random DOT is parsed as cgraph parses it", "[sources]") {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    const std::string text = RandomDot(seed).text;
    INFO(text);
    REQUIRE(as_we_read(text) == as_cgraph_reads(text));
  }
}

TEST_CASE("a token may straddle two pieces of the input", "[sources]") {
  const std::string statement = "\"é\\\"\" + \"b\" -> /*c*/ -1.5 [label=<<i>水</i>>] // d\r\n";
  const Lines expected = as_cgraph_reads("digraph {" + statement + "}");
  for (std::size_t shift = 0; shift < statement.size() + 12; ++shift)
    CHECK(as_we_read("digraph {" + std::string((1 << 17) - shift, ' ') + statement + "}") == expected);
}

TEST_CASE("Graphviz's samples are parsed as cgraph parses them", "[sources]") {
  const std::filesystem::path samples = "/usr/share/doc/graphviz/examples/graphs";
  if (!exists(samples)) {
    WARN("graphviz-doc is not installed");
    return;
  }
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples)) {
    if (entry.path().filename().string().find(".gv") == std::string::npos) continue;
    INFO(entry.path());
    const std::string text = unzipped(entry.path());
    CHECK(as_we_read(text) == as_cgraph_reads(text));
    ++count;
  }
  CHECK(count > 50);
}

}  // namespace decant::test
