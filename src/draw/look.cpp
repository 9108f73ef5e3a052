#include "draw/look.hpp"

namespace decant {

std::string_view colour(Ink ink, bool dark) {
  // The colours of the kinds are from Okabe and Ito's palette for colour-blind readers, or near it.
  static constexpr std::array<std::array<std::string_view, 2>, ink_count> palette{{
      {"none", "none"},       {"#ffffff", "#0d1117"},  // page
      {"#f5f7f9", "#161b22"},                          // panel
      {"#16191d", "#f0f3f6"},                          // text
      {"#59626d", "#a3adb8"},                          // muted
      {"#8b949e", "#768390"},                          // grey
      {"#d8dde3", "#30363d"},                          // divider
      {"#e2e6ea", "#252c35"},                          // faint
      {"#ffcf4d", "#ffcf4d"},                          // gold
      {"#fff3cf", "#443812"},                          // pale gold
      {"#c28a00", "#d9a82e"},                          // amber
      {"#16191d", "#16191d"},                          // on gold
      {"#8ec8ee", "#2f7fb8"},                          // water
      {"#0072b2", "#56b4e9"}, {"#d55e00", "#f0883e"}, {"#009e73", "#2fc79b"},
      {"#a8509c", "#d98fd0"}, {"#7d5a3c", "#c9a27e"}, {"#3fa9dc", "#9be3f5"},
  }};
  return palette[static_cast<std::size_t>(ink)][dark ? 1 : 0];
}

std::string_view dash_pattern(Dash dash) {
  static constexpr std::array<std::string_view, 6> patterns{"",     "4 3",  "1.5 2.5", "7 2.5 1.5 2.5",
                                                            "10 4", "2 1.5"};
  return patterns[static_cast<std::size_t>(dash)];
}

std::span<const Theme> themes() {
  static constexpr std::array<Theme, 3> all{
      {{"light", false, false}, {"dark", true, false}, {"auto", false, true}}};
  return all;
}

}  // namespace decant
