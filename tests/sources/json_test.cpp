#include "listed.hpp"

namespace decant::test {

TEST_CASE("node-link data is read in any order, with ids of any type", "[sources]") {
  CHECK(listed_graph("a.json",
                     R"({"directed": true, "edges": [{"source": "1", "target": [0,{"a":"b, "}], "label": "l"},
      {"source": 1.0, "target": "1", "move": "m", "label": "l", "cost": 0.30000000000000004}], "extra": [[1]],
      "nodes": [{"id": 1, "size": NaN}, {"id": [0, {"a": "b, "}], "goal": true}]})") ==
        R"(>1, 1 -m/0.3- "1", "1" -l- [0, {"a": "b, "}], [0, {"a": "b, "}]!)");
  CHECK(listed_graph("a.json", R"({"nodes": [{"name": "x"}, {"name": "y", "start": true}],
      "links": [{"source": 0, "target": 1, "weight": 2}], "directed": false})",
                     {.cost = "weight"}) == ">y, y -/2- x, x -/2- y");
  CHECK(explore(graph_model({"a.json", R"({"edges": [{"source": 0, "target": 1}]})"}))
            .notes()
            .front()
            .find("directed") != std::string::npos);
}

TEST_CASE("other JSON is refused with the cause", "[sources]") {
  const auto fault = [](const std::string& text) { return refusal("a.json", text); };
  check_error(fault(" "), "2:1:", "empty");
  check_error(fault("[1]"), "2:1:", "node-link");
  check_error(fault(R"({"nodes": [], "adjacency": []})"), "2:", "adjacency");
  check_error(fault("{\"edges\": [\n[1, 2]]}"), "2:2:", "must be an object");
  check_error(fault("{\"edges\": [\n{\"source\": 1}]}"), "2:2:", "no \"target\"");
  check_error(fault("{\"edges\": [\n{\"source\": 1,"), "2:2:", "cut off");
  check_error(fault("{\"edges\": [\n{'source': 1}]}"), "2:2:", "not JSON");
  check_error(fault(R"({"edges": [{"source": 1, "target": 2, "cost": "far"}]})"), "2:1:", "no cost");
  check_error(fault("{\"x\": " + std::string(1000, '[')), "3:1:", "nest");
}

}  // namespace decant::test
