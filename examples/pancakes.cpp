// Sorts a stack of pancakes by flipping its top few: a Model whose states are strings.
#include <algorithm>
#include <decant/decant.hpp>
#include <fstream>
#include <iostream>

class Pancakes : public decant::Model {
 public:
  explicit Pancakes(std::string stack) : stack_(std::move(stack)) {
    about.title = "Sorting the pancakes " + stack_;
    about.has_goal = true;
  }

  void start(decant::Successors& out) override { out.add(decant::no_move, stack_); }

  void expand(decant::State stack, decant::Successors& out) override {
    for (int count = 2; count <= std::ssize(stack); ++count) {
      std::string next(stack);
      std::reverse(next.begin(), next.begin() + count);
      out.add(moves.intern("flip " + std::to_string(count)), next);
    }
  }

  std::string label(decant::State stack) const override { return std::string(stack); }
  bool is_goal(decant::State stack) const override { return std::ranges::is_sorted(stack); }

 private:
  std::string stack_;
};

int main() {
  const decant::StateSpace space = decant::explore(std::make_unique<Pancakes>("2413"));
  const decant::Solution solution = decant::solve(space);
  std::cout << space.states() << " stacks, " << solution.moves() << " flips:";
  for (const decant::Step& step : solution.steps) std::cout << ' ' << space.label(step.state);
  std::cout << '\n';
  std::ofstream file("pancakes.svg");
  decant::Output(space, solution).write(file, "svg");
}
