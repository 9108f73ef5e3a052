#pragma once

#include <string>
#include <vector>

#include "draw/style.hpp"

namespace decant {

/// The figure has the class `scope`, and a look's class is that and then its number. The name comes from the
/// rules themselves, so two figures in one page share it only if they agree.
struct StyleSheet {
  std::string scope;
  std::string css;
};

StyleSheet style_sheet(const std::vector<Look>& looks, const Style& style, double scale);

}  // namespace decant
