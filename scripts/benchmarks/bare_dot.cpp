// Explores and solves two jugs with decant, then has boost::write_graphviz write the attributes of --bare.
// Arguments: two capacities, a goal, a file.
#include <boost/graph/graphviz.hpp>
#include <decant/decant.hpp>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 5) return 2;
  const auto space =
      decant::explore(decant::jug_model({.capacities = {std::stoi(argv[1]), std::stoi(argv[2])}}));
  const auto solution = decant::solve(space, {argv[3]});
  const decant::Graph& graph = space.graph();

  const auto write_state = [&](std::ostream& out, std::size_t state) {
    out << " [label=\"" << space.label(static_cast<decant::StateId>(state)) << '"';
    if (solution.on_path[state])
      out << R"(, class="solution", color="#16191d", fillcolor="#ffcf4d", fontcolor="#16191d", penwidth="1.5")";
    if (solution.goals[state]) out << R"(, peripheries="2")";
    out << ']';
  };
  const auto write_transition = [&](std::ostream& out, decant::Graph::edge_descriptor edge) {
    const std::string& name = space.model().moves[graph[edge].move].name;
    const std::size_t to = boost::target(edge, graph);
    out << "[label=\"" << name << '"';
    if (solution.on_path[to] && solution.tree.predecessor[to] == boost::source(edge, graph)) {
      out << R"(, class="solution", color="#16191d", fontcolor="#16191d", fontsize="11", penwidth="3"])";
    } else {
      out << (name[0] == 'f'   ? R"(, color="#0072b2"])"
              : name[0] == 'e' ? R"(, color="#d55e00", style="dashed"])"
                               : R"(, color="#009e73"])");
    }
  };

  // write_graphviz ends each line with std::endl. Ignoring those flushes gives it its best time.
  struct Unflushed : std::filebuf {
    int sync() override { return 0; }
  } file;
  file.open(argv[4], std::ios::out);
  std::ostream out(&file);
  boost::write_graphviz(out, graph, write_state, write_transition);
  std::cout << space.states() << " states, " << space.transitions() << " transitions\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
