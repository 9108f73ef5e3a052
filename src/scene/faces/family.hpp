#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// An installed family of fonts, and those to try for what it lacks.
struct Family {
  std::vector<std::string> names{"Liberation Sans", "Arial", "Helvetica"};
  std::string_view generic = "sans-serif";

  /// The value of `font-family`. It holds nothing that means anything in XML.
  std::string css() const;
};

/// By any of its names, in any letter case and spacing, or by a generic name. Throws if there is none.
Family find_family(std::string_view typed);

}  // namespace decant
