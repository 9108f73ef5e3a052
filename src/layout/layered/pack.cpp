#include "layout/layered/pack.hpp"

#include <algorithm>

namespace decant {

// Pools adjacent violators: each run of things that touch moves as one, to its own mean.
std::vector<double> pack(std::span<const Packed> row, double low, double high) {
  struct Run {
    std::size_t first;
    double weight;
    double shift;  // from where it would be if the whole row touched, from 0 on
  };
  std::vector<double> places;
  std::vector<Run> runs;
  double length = 0;
  for (const Packed& each : row) {
    Run run{places.size(), each.weight, each.wanted - length - each.before};
    places.push_back(length + each.before);
    length += each.before + each.after;
    for (; !runs.empty() && runs.back().shift > run.shift; runs.pop_back()) {
      const Run& last = runs.back();
      run = {last.first, last.weight + run.weight,
             (last.shift * last.weight + run.shift * run.weight) / (last.weight + run.weight)};
    }
    runs.push_back(run);
  }
  std::size_t end = places.size();
  for (; !runs.empty(); runs.pop_back()) {
    const double shift = length > high - low
                             ? (low + high - length) / 2
                             : std::clamp(runs.back().shift, low, std::max(low, high - length));
    for (; end > runs.back().first; --end) places[end - 1] += shift;
  }
  return places;
}

}  // namespace decant
