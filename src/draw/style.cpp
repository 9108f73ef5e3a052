#include "draw/style.hpp"

namespace decant {
namespace {

struct Shades {
  Ink ink;
  std::string_view light, dark;
};

// The colours of the kinds are from Okabe and Ito's palette for colour-blind readers, or near it.
constexpr std::array<Shades, ink_count> shades{{
    {Ink::none, "none", "none"},
    {Ink::page, "#ffffff", "#0d1117"},
    {Ink::panel, "#f5f7f9", "#161b22"},
    {Ink::text, "#16191d", "#f0f3f6"},
    {Ink::muted, "#59626d", "#a3adb8"},
    {Ink::grey, "#8b949e", "#768390"},
    {Ink::divider, "#d8dde3", "#30363d"},
    {Ink::faint, "#e2e6ea", "#252c35"},
    {Ink::gold, "#ffcf4d", "#ffcf4d"},
    {Ink::pale_gold, "#fff3cf", "#443812"},
    {Ink::amber, "#c28a00", "#d9a82e"},
    {Ink::on_gold, "#16191d", "#16191d"},
    {Ink::water, "#8ec8ee", "#2f7fb8"},
    {Ink::trace, "#c4176c", "#ff7eb6"},
    {Ink::pale_trace, "#fde3ef", "#4a1830"},
    {Ink::blue, "#0072b2", "#56b4e9"},
    {Ink::orange, "#d55e00", "#f0883e"},
    {Ink::green, "#009e73", "#2fc79b"},
    {Ink::purple, "#a8509c", "#d98fd0"},
    {Ink::brown, "#7d5a3c", "#c9a27e"},
    {Ink::cyan, "#3fa9dc", "#9be3f5"},
    {Ink::deep_orange, "#b34a00", "#f0883e"},
    {Ink::deep_green, "#007a59", "#2fc79b"},
    {Ink::deep_cyan, "#1a76a3", "#9be3f5"},
}};

}  // namespace

std::span<const Theme> themes() {
  static constexpr std::array<Theme, 3> all{
      {{"light", false, false}, {"dark", true, false}, {"auto", false, true}}};
  return all;
}

Style::Style(const Theme& chosen) : theme(chosen) {
  for (const Shades& each : shades) {
    light.colours[static_cast<std::size_t>(each.ink)] = each.light;
    dark.colours[static_cast<std::size_t>(each.ink)] = each.dark;
  }
}

}  // namespace decant
