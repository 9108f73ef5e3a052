#include "draw/look.hpp"

namespace decant {

std::string_view dash_pattern(Dash dash) {
  static constexpr std::array<std::string_view, 6> patterns{"",     "4 3",  "1.5 2.5", "7 2.5 1.5 2.5",
                                                            "10 4", "2 1.5"};
  return patterns[static_cast<std::size_t>(dash)];
}

}  // namespace decant
