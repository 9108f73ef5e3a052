#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

class Face;

struct Font {
  double size = 11;
  bool bold = false;
  const Face* face = nullptr;  // null for Liberation Sans, which has the advances of Arial and Helvetica

  Font in_bold(bool heavy = true) const { return {size, heavy, face}; }
  Font at_size(double other) const { return {other, bold, face}; }

  double width(std::string_view text) const;
  double width(const std::vector<std::string>& lines) const;
  /// The height of the letters' box, as a share of the size.
  double leading() const;
  double line_height() const { return size * leading() + 1.5; }
  /// Of rows that are stacked tightly.
  double row_height() const { return size * leading() + 0.5; }
};

/// Measures a text from its beginning, a character at a time.
class Tape {
 public:
  Tape(const Font& font, std::string_view text) : font_(font), rest_(text) {}

  bool at_end() const { return rest_.empty() && word_.empty(); }
  /// Takes in one more character.
  void advance();
  double width() const { return thousandths_ * font_.size / 1000; }

 private:
  Font font_;
  std::string_view rest_;
  std::span<const float> word_;  // what is left of the advances that a face gave
  char32_t previous_ = 0;
  double thousandths_ = 0;
};

inline constexpr std::string_view usual_family = "'Liberation Sans',Arial,Helvetica,sans-serif";

/// The font of each kind of text.
struct Typography {
  std::shared_ptr<const Face> face{};      // which every font made from these points to
  std::string_view family = usual_family;  // in CSS, and safe within XML
  Font heading{18, true, face.get()};
  Font subheading{12, false, face.get()};
  Font label{12, false, face.get()};  // of a state, where there is room
  Font text{11, false, face.get()};   // a move's name, the legend, the axes' titles
  Font least{10, false, face.get()};
};

/// In the installed font of this name, or in the usual one if the name is empty.
Typography typography_in(std::string_view font);

inline constexpr std::string_view ellipsis = "\u2026";

}  // namespace decant
