#include "listed.hpp"

namespace decant::test {
namespace {

std::string drawn(const std::string& body, const GraphOptions& options = {}) {
  return listed_graph("a.dot", "digraph G {" + body + "}", options);
}

}  // namespace

TEST_CASE("TLC's marks are read, and its strict merges nothing", "[sources]") {
  const std::string body = R"( {
    subgraph cluster_graph {
      -1 [label="/\\ n = 0", style=filled]
      2 [label="one", style=filled]
      -1 -> 3; -1 -> 3; 3 [label="three"]
      3 -> 2 [label="Undo
line 4, col 1 to line 4, col 9 of module M"]
      2 [label="one", style=filled, fillcolor=lightyellow]
      3 [label="three", style=filled, fillcolor=lightyellow]
    }
    subgraph cluster_legend { node [style=filled] Next }
  })";
  CHECK(listed_graph("a.dot", "strict digraph DiskGraph" + body) ==
        R"(>/\ n = 0, /\ n = 0 -- three, /\ n = 0 -- three, >one)");
  CHECK(listed_graph("a.dot", "strict digraph Mine" + body)
            .starts_with(R"(>/\ n = 0, /\ n = 0 -- three, three -Undo)"));
  CHECK(listed_graph("a.dot", "digraph DiskGraph { node [style=filled] a -> b }") == ">a, a -- b");
}

TEST_CASE("a start marker is no state, and nothing else is taken for one", "[sources]") {
  for (const char* look :
       {"shape=point", "style=invis", "shape=none, label=\"\"", "shape=plaintext, label=\" \"",
        "label=\"\", peripheries=0", "shape=circle, style=filled, color=black, label=\"\"",
        "shape=circle, style=filled, fillcolor=\"#000000\", width=0.15"})
    CHECK(drawn(fmt::format("x; m [{}]; m -> a [label=init]; a -> x", look)) == ">a, a -- x");
  CHECK(drawn("x; __start0 -> a -> x") == ">a, a -- x");
  CHECK(drawn("x; a -> m [dir=back]; m [shape=point]; a -> x") == ">a, a -- x");
  CHECK(drawn("\"\" [shape=none]; \"\" -> a; b [class=start]; c [start=True]") == ">a, >b, >c");

  for (const char* look : {"shape=plaintext", "shape=none, label=m", "shape=none, label=\"\", xlabel=m",
                           "shape=circle, style=filled, fillcolor=black, fontcolor=white, width=0.3"})
    CHECK(drawn(fmt::format("m [{}]; m -> a; a [label=a]", look)) == ">m, m -- a");
  CHECK(drawn("node [shape=point]; a -> b -> c") == ">a, a -- b, b -- c");
  CHECK(drawn("node [shape=point]; a -> b -> g; x -> g; g [shape=doublecircle]") == ">a, a -- b, b -- g, g!");
  CHECK(drawn("m, j, f [shape=point]; m -> a -> j -> b -> f") == ">a, a -- j, j -- b, b -- f, f!");
  CHECK(listed_graph("a.dot", "graph { j [shape=point]; j -- {a b} }") ==
        ">j, j -- a, j -- b, a -- j, b -- j");
  CHECK(listed_graph("a.dot", "graph { b; m [shape=point]; m -- a -- b }") == ">a, a -- b, b -- a");
}

TEST_CASE("a doubtful start or goal is refused", "[sources]") {
  CHECK(drawn("a [peripheries=2]; a -> b -> a") == ">a, a -- b, b -- a");
  CHECK(drawn("a -> b; c -> a; c [peripheries=2]") == ">c, c -- a, a -- b");
  CHECK(drawn("a -> b -> c -> b; c [peripheries=2]") == ">a, a -- b, b -- c, c!, c -- b");
  CHECK(drawn("a [class=start]; a -> b -> a; b [peripheries=2]") == ">a, a -- b, b!, b -- a");
  CHECK(drawn("a [shape=doublecircle]; a -> b") == ">a, a!, a -- b");

  for (const char* body : {"a -> b -> a; b [peripheries=2]", "b [peripheries=2]; a -> b",
                           "b [shape=doublecircle]; a -> b", "b [shape=doublecircle]; a -> b -> a"}) {
    check_error(error_of([&] { drawn(body); }), "2:", "--start");
    CHECK(drawn(body, {.starts = {"a"}}).starts_with(">a, a -- b, b!"));
  }
  CHECK(drawn("a -> b -> a; b [peripheries=2]", {.starts = {"b"}}) == ">b, b -- a, a -- b");
}

TEST_CASE("a nested machine is flattened", "[sources]") {
  const std::string machine = R"(compound=true; off [class=start]
    subgraph cluster_on {
      subgraph cluster_first { door [shape=point] }
      subgraph cluster_busy { hatch [shape=point]; hatch -> load; load -> run [label=go] }
      door -> hatch [lhead=cluster_busy]; idle
    }
    off -> door [lhead=cluster_on, taillabel=power]
    hatch -> idle [ltail=cluster_busy, headlabel=stop]
    door -> off [ltail=cluster_on, label=cut])";
  CHECK(drawn(machine) ==
        ">off, off -power- load, load -go- run, load -stop- idle, load -cut- off, run -stop- idle, run -cut- "
        "off, "
        "idle -cut- off");
  CHECK(drawn("compound=true; m [shape=point]; m -> b [lhead=cluster_x];"
              "subgraph cluster_x { i [shape=point]; i -> a -> b; i -> a [label=reset] }") ==
        ">a, a -- b, a -reset- a, b -reset- a");
  CHECK(drawn("x; subgraph cluster_box { m [shape=point]; m -> a }; a -> x -> a") == ">a, a -- x, x -- a");
  CHECK(drawn("compound=true; s; subgraph cluster_x { label=X; h [style=invis]; a }"
              "s -> h [lhead=cluster_x]; h -> t [ltail=cluster_x]") == ">s, s -- X, X -- t");
  CHECK(drawn("compound=true; subgraph x { a -> b; cluster=true }; b -> c [ltail=x]") ==
        ">a, a -- b, a -- c, b -- c");
  CHECK(drawn("subgraph cluster_x { a -> b }; b -> c [ltail=cluster_x]") == ">a, a -- b, b -- c");
}

TEST_CASE("edges are moves as Graphviz draws them", "[sources]") {
  CHECK(drawn("a -> b [dir=both]; c -> b [dir=back]; c -> d [style=\"bold,invis\"]") ==
        ">a, a -- b, b -- a, b -- c");
  CHECK(drawn("a -> b [dir=both, arrowtail=none]; b -> c [color=\"#ffffff00\"]") == ">a, a -- b");
  CHECK(drawn("edge [dir=none]; a; b -> a -> a") == ">a, a -- b, a -- a, b -- a");
  CHECK(listed_graph("a.dot", "graph { a -- b [dir=forward]; b -- c }") == ">a, a -- b, b -- c, c -- b");
  CHECK(listed_graph("a.dot", "strict digraph { a -> b [label=x]; a -> b [cost=2] }") == ">a, a -x/2- b");
  CHECK(drawn("a -> b [weight=\"2.5e1\", cost=3]; a -> b", {.cost = "weight"}) == ">a, a -/25- b, a -- b");
  CHECK(drawn("a -> b [label=\" 7\\l\"]", {.cost = "label"}) == ">a, a -7/7- b");
  CHECK(drawn("a -> b [cost=high]", {.ignore_costs = true}) == ">a, a -- b");
  check_error(error_of([] { drawn("a -> b [weight=2]", {.cost = "wieght"}); }), "2:", "wieght");
}

TEST_CASE("labels are what Graphviz draws", "[sources]") {
  CHECK(drawn(R"("%1" -> "x\ny" [label="\T, \H, \E of \G"])") == ">%1, %1 -%1, x\ny, %1->x\ny of G- x\ny");
  CHECK(drawn(R"(edge [label="to \H"]; a -> b; a -> c)") == ">a, a -to b- b, a -to c- c");
  CHECK(drawn(R"(node [label="[\N]"]; a -> b [label=" go  \lon \l"])") == ">[a], [a] -go\non- [b]");
  CHECK(drawn(R"(a [label="\n 12\n345\n"]; b [label=" b "]; a -> b)") == "> 12\n345,  12\n345 -- b");
  CHECK(drawn(R"(a [xlabel=idle]; a -> b [taillabel=t, headlabel=h]; a -> b [xlabel=x, headlabel=h])") ==
        ">idle, idle -t\nh- b, idle -x- b");
  CHECK(drawn(R"(a [label="&alpha;&nbsp;&#x2264;&#51; &amp;lt; &bogus; &diams;"])") ==
        ">α ≤3 &lt; &bogus; ♦");
  CHECK(drawn(R"(a [shape=Mrecord, label="{<p> x  = \{1\}\l|{y\|z|}}"])") == ">x = {1}\ny|z");
  CHECK(drawn("a [label=<<!-- <x> "
              "--><table><tr><td>x</td><td>1</td></tr>\n<tr><td>&lt;\\n<br/>2</td></tr></table>>]") ==
        ">x 1\n<\\n\n2");
  CHECK(drawn("caf\xe9 -> b [label=\"\xe0&eacute;\"]; charset=\"ISO-8859-1\"") == ">café, café -àé- b");
}

TEST_CASE("a plain graph starts at its first state, and says so", "[sources]") {
  CHECK(explore_dot("digraph { x -> y; z }").notes() ==
        std::vector<std::string>{
            "The file marks no start, so its first state, \"x\", is the start. --start picks another.",
            "1 of the file's 3 states is unreachable and left out."});
  CHECK(explore_dot("digraph { x -> y -> z }", {"y"}).states() == 2);
  check_error(error_of([] { explore_dot("digraph { x }", {"y"}); }), "2:", "matches no state");
}

TEST_CASE("broken DOT is refused with its line", "[sources]") {
  const auto fault = [](const std::string& text) { return refusal("a.dot", text); };
  check_error(fault(""), "2:1:", "no graph");
  check_error(fault("digraph {\na -> b\n"), "2:2:", "cut off");
  check_error(fault("digraph {\r\na [label=\"b]\r\n}"), "2:2:", "quote");
  check_error(fault("digraph { a\n/* }"), "2:2:", "comment");
  check_error(fault("digraph { a }\ndigraph { b }"), "2:2:", "one graph");
  check_error(fault("digraph {\n\na -> -> b }"), "2:3:", "syntax error");
  check_error(fault("digraph { a -- b }"), "2:1:", "written ->");
  check_error(fault("digraph { a -> node }"), "2:1:", "keyword");
  check_error(fault("digraph {\n1a -> b }"), "2:2:", "badly delimited");
  check_error(fault("digraph {\na -> b [cost=-1]\n}"), "2:2:", "cost");
  check_error(fault("digraph {}"), "2:", "no states");
  check_error(fault("digraph {\na [label=\"caf\xe9\"] }"), "2:2:", "UTF-8");
}

TEST_CASE("long chains and deep nests are read", "[sources]") {
  std::string chain = "digraph { 0";
  for (int i = 1; i < 60'000; ++i) chain += fmt::format(" -> {}", i);
  CHECK(explore_dot(chain + " }").depth() == 59'999);
  CHECK(drawn("a -> " + std::string(9'000, '{') + "b" + std::string(9'000, '}')) == ">a, a -- b");
}

}  // namespace decant::test
