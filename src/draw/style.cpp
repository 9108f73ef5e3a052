#include "draw/style.hpp"

#include "base/rgb.hpp"

namespace decant {
namespace {

struct Shades {
  Ink ink;
  std::string_view light, dark;
};

// The colours of the kinds are from Okabe and Ito's palette for colour-blind readers, or near it.
constexpr std::array<Shades, static_cast<std::size_t>(Ink::first_tint)> shades{{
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

struct Tints {
  std::array<unsigned, 5> scale;  // each lighter than the last, so that it survives in grey
  std::array<unsigned, tint::classes> classes;
  unsigned other, blank, page;
  double pale_share;  // of a tint, on the page's colour
};
constexpr Tints light_tints{{0x3b2a86, 0x2463b4, 0x0e929c, 0x5fb257, 0xe6b422},
                            {0x0072b2, 0xe69f00, 0x009e73, 0xc4569a, 0x56b4e9, 0xd55e00, 0x5b3fa8, 0x9aa800},
                            0x59626d,
                            0xb1b9c2,
                            0xffffff,
                            0.34};
constexpr Tints dark_tints{{0x7055d6, 0x3d87e6, 0x1fb5bd, 0x74d173, 0xffe066},
                           {0x3d9be0, 0xf0b030, 0x2fc79b, 0xe085bb, 0x9be3f5, 0xf0743e, 0x9d82f0, 0xc8d640},
                           0xa3adb8,
                           0x47505b,
                           0x0d1117,
                           0.38};

Rgb colour_of(const Tints& tints, Tint tint) {
  if (tint >= tint::other) return Rgb::of(tint == tint::other ? tints.other : tints.blank);
  if (tint >= tint::first_class) return Rgb::of(tints.classes[tint - tint::first_class]);
  const double place = static_cast<double>(tint * (tints.scale.size() - 1)) / (tint::scale_steps - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), tints.scale.size() - 2);
  return mix(Rgb::of(tints.scale[stop]), Rgb::of(tints.scale[stop + 1]), place - static_cast<double>(stop));
}

void add_tints(const Tints& tints, Palette& palette) {
  for (Tint tint = 0; tint < tint::count; ++tint) {
    const Rgb strong = colour_of(tints, tint);
    palette.colours[static_cast<std::size_t>(strong_ink(tint))] = strong.text();
    palette.colours[static_cast<std::size_t>(pale_ink(tint))] =
        mix(Rgb::of(tints.page), strong, tint == tint::blank ? 0 : tints.pale_share).text();
  }
}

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
  add_tints(light_tints, light);
  add_tints(dark_tints, dark);
}

}  // namespace decant
