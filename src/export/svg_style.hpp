#pragma once

#include <string>
#include <vector>

#include "draw/style.hpp"

namespace decant {

/// A look's class is this, then its number.
inline constexpr std::string_view look_class = "d";

/// Rules that apply only under the class `scope`. That name comes from the rules themselves, so two figures
/// in one page share it only if they agree.
struct StyleSheet {
  std::string scope;
  std::string css;
};

StyleSheet style_sheet(const std::vector<Look>& looks, const Style& style);

}  // namespace decant
