// A knight crosses a chessboard from corner to corner: a puzzle on a C++ type.
#include <cstdlib>
#include <decant/decant.hpp>
#include <fstream>
#include <iostream>

struct Square {
  int file, rank;
};

int main() {
  decant::Puzzle<Square> knight{.title = "A knight from a1 to h8", .start = {0, 0}};
  knight.moves = [](Square at, const auto& move) {
    for (const int x : {-2, -1, 1, 2})
      for (const int y : {-1, 1}) move("jump", Square{at.file + x, at.rank + y * (3 - std::abs(x))});
  };
  knight.allowed = [](Square at) { return at.file >= 0 && at.file < 8 && at.rank >= 0 && at.rank < 8; };
  knight.goal = [](Square at) { return at.file == 7 && at.rank == 7; };
  knight.label = [](Square at) { return "abcdefgh"[at.file] + std::to_string(at.rank + 1); };

  const decant::StateSpace space = decant::explore(knight);
  const decant::Solution solution = decant::solve(space);
  std::cout << boost::num_vertices(space.graph()) << " squares, " << solution.moves() << " moves\n";
  std::ofstream file("knight.svg");
  decant::Output(space, solution).write(file, "svg");
}
