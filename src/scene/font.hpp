#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// Liberation Sans, which has the advances of Arial and Helvetica.
struct Font {
  double size = 11;
  bool bold = false;

  Font in_bold(bool heavy = true) const { return {size, heavy}; }

  /// Errs wide outside ASCII.
  double advance(char32_t code) const;
  double width(std::string_view text) const;
  double width(const std::vector<std::string>& lines) const;
  double line_height() const { return size * 1.15 + 1.5; }
  /// Of rows that are stacked tightly.
  double row_height() const { return size * 1.15 + 0.5; }
};

/// The font of each kind of text.
struct Typography {
  std::string_view family = "'Liberation Sans',Arial,Helvetica,sans-serif";
  Font heading{18, true};
  Font subheading{12};
  Font label{12};  // of a state, where there is room
  Font text{11};   // a move's name, the legend, the axes' titles
  Font least{10};
};

inline constexpr std::string_view ellipsis = "\u2026";

}  // namespace decant
