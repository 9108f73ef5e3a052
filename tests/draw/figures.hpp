#pragma once

#include "draw/figure.hpp"
#include "helpers.hpp"
#include "transform/view.hpp"

namespace decant::test {

inline Scene scene_of(const StateSpace& space, const Solution& solution, const OutputOptions& options = {}) {
  const View view(space, solution, options);
  return make_scene(view, options);
}

inline Figure figure_of(const StateSpace& space, const Solution& solution,
                        const OutputOptions& options = {}) {
  std::vector<std::string> warnings;
  return make_figure(scene_of(space, solution, options), Style(), options, warnings);
}

}  // namespace decant::test
