// A counter of three wheels through the C++ API. Arguments: the size of a wheel, then NAME=VALUE for
// view, layout, focus, reduce, bare, format, cost and stats.
#include <decant/decant.hpp>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
  using Wheels = std::array<int, 3>;
  if (argc < 2) return 2;
  const int size = std::stoi(argv[1]);
  std::map<std::string, std::string> chosen{{"view", "all"}, {"layout", "auto"}};
  for (int i = 2; i < argc; ++i) {
    const std::string word = argv[i];
    chosen[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  }

  decant::Puzzle<Wheels> puzzle;
  puzzle.moves = [size, priced = chosen.contains("cost")](const Wheels& wheels, const auto& move) {
    for (std::size_t wheel = 0; wheel < wheels.size(); ++wheel) {
      Wheels next = wheels;
      next[wheel] = (next[wheel] + 1) % size;
      move(std::array{"a", "b", "c"}[wheel], next, priced ? 1 + wheels[(wheel + 1) % 3] % 3 : 1);
    }
  };
  puzzle.goal = [](const Wheels& wheels) { return wheels == Wheels{4, 5, 6}; };
  puzzle.label = [](const Wheels& w) {
    return std::to_string(w[0]) + ',' + std::to_string(w[1]) + ',' + std::to_string(w[2]);
  };

  const auto space = decant::explore(puzzle);
  const auto solution = decant::solve(space);
  if (chosen.contains("stats")) std::cout << decant::analyse(space, solution).components << " components\n";
  if (const std::string format = chosen["format"]; !format.empty()) {
    std::ofstream nowhere("/dev/null");
    decant::OutputOptions options{
        .view = chosen["view"], .bare = chosen.contains("bare"), .layout = chosen["layout"]};
    options.reduce = chosen["reduce"];
    if (chosen.contains("focus")) options.focus = {chosen["focus"]};
    decant::Output(space, solution, options).write(nowhere, format);
  }
  std::cout << space.states() << " states, " << space.transitions() << " transitions\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 3;
}
