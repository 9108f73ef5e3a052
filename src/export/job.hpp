#pragma once

#include <optional>

#include "draw/figure.hpp"
#include "transform/view.hpp"

namespace decant {

/// What the writers share: the view, and its figure, which is made on first need.
class Job {
 public:
  Job(const StateSpace& space, const Solution& solution, OutputOptions chosen);

  bool fits_a_figure() const;
  /// As --reveal leaves it.
  const Figure& figure();
  /// All of it, and never a sheet of steps: for formats that need a place for each state and line.
  const Figure& graph_figure();
  /// Null until a writer has asked for it.
  const Figure* figure_if_made() const { return figure_ ? &*figure_ : nullptr; }
  /// The heading asked for, or else the puzzle's title.
  std::string title() const;

  const OutputOptions options;
  const Style style;
  const std::unique_ptr<const Reduction> reduction;  // null for the graph itself
  const View view;
  std::vector<std::string> warnings;

 private:
  Scene scene(bool may_be_sheet = true) const;
  const Figure& whole_figure();

  std::optional<Figure> figure_;
  std::optional<Figure> graph_figure_;
  std::optional<Figure> revealed_;
};

}  // namespace decant
