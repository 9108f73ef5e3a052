#include "draw/look.hpp"

#include <vector>

namespace decant {

std::span<const double> dash_pattern(Dash dash) {
  static const std::array<std::vector<double>, 6> patterns{
      {{}, {4, 3}, {1.5, 2.5}, {7, 2.5, 1.5, 2.5}, {10, 4}, {2, 1.5}}};
  return patterns[static_cast<std::size_t>(dash)];
}

}  // namespace decant
