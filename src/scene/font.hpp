#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// Liberation Sans, which has the advances of Arial and Helvetica.
struct Font {
  double size = 11;
  bool bold = false;

  /// Errs wide outside ASCII.
  double width(std::string_view text) const;
  double width(const std::vector<std::string>& lines) const;
  double line_height() const { return size * 1.15 + 1.5; }

  /// Breaks at line ends, then after commas, then at spaces, and within a word only if it must.
  /// Past `most_lines`, the last line ends in an ellipsis.
  std::vector<std::string> wrap(std::string_view text, double most_width, std::size_t most_lines = 100) const;
};

inline constexpr std::string_view font_family = "'Liberation Sans',Arial,Helvetica,sans-serif";
inline constexpr std::string_view ellipsis = "\u2026";

}  // namespace decant
