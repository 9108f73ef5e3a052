// The textbook program: jugs explored into a plain adjacency_list through std::unordered_map, then searched.
// The goal is 1 in the last jug and nothing in the others. Each capacity must be below 65,536.
#include <array>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <cstring>
#include <iostream>
#include <unordered_map>

using Levels = std::array<std::uint16_t, 4>;
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS>;

int main(int argc, char** argv) try {
  const auto jugs = std::min<std::size_t>(static_cast<std::size_t>(argc - 1), 4);
  Levels sizes{};
  for (std::size_t i = 0; i < jugs; ++i) sizes[i] = static_cast<std::uint16_t>(std::stoi(argv[i + 1]));

  Graph graph;
  std::vector<Levels> states;
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  const auto number = [&](const Levels& levels) {
    std::uint64_t key = 0;
    std::memcpy(&key, levels.data(), sizeof key);
    const auto [entry, is_new] = numbers.try_emplace(key, states.size());
    if (is_new) states.push_back(levels);
    return entry->second;
  };
  number({});
  for (std::size_t from = 0; from < states.size(); ++from) {
    const Levels here = states[from];
    for (std::size_t i = 0; i < jugs; ++i)
      for (std::size_t j = 0; j < jugs + 1; ++j) {
        Levels next = here;
        if (j == i || j == jugs) {
          next[i] = j == i ? sizes[i] : 0;
        } else {
          const int poured = std::min<int>(here[i], sizes[j] - here[j]);
          next[i] -= poured;
          next[j] += poured;
        }
        if (next != here) boost::add_edge(from, number(next), graph);
      }
  }

  std::vector<std::size_t> before(states.size());
  boost::breadth_first_search(graph, 0,
                              boost::visitor(boost::make_bfs_visitor(
                                  boost::record_predecessors(before.data(), boost::on_tree_edge()))));
  Levels goal{};
  goal.at(jugs - 1) = 1;
  int moves = 0;
  for (std::size_t state = number(goal); state != 0; state = before.at(state)) ++moves;
  std::cout << states.size() << " states, " << boost::num_edges(graph) << " transitions, " << moves
            << " moves\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
