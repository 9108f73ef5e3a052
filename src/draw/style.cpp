#include "draw/style.hpp"

namespace decant {

std::span<const Theme> themes() {
  static constexpr std::array<Theme, 3> all{
      {{"light", false, false}, {"dark", true, false}, {"auto", false, true}}};
  return all;
}

Style::Style(const Theme& chosen, const Livery& livery)
    : theme(chosen),
      light(make_palette(false, livery)),
      dark(make_palette(true, livery)),
      is_transparent(livery.is_transparent) {}

}  // namespace decant
