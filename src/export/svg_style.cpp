#include "export/svg_style.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace decant {
namespace {

constexpr std::string_view placeholder = "$";

std::string colours(const Look& look, const Palette& palette) {
  std::string rules = fmt::format("fill:{}", palette[look.fill]);
  if (look.stroke != Ink::none) rules += fmt::format(";stroke:{}", palette[look.stroke]);
  return rules;
}

std::string form(const Look& look) {
  std::string rules;
  if (look.stroke != Ink::none) rules += fmt::format(";stroke-width:{:.3g}", look.width);
  if (look.dash != Dash::solid) rules += fmt::format(";stroke-dasharray:{}", dash_pattern(look.dash));
  if (look.opacity < 1) rules += fmt::format(";stroke-opacity:{:.2g}", look.opacity);
  if (look.size == 0) return rules;
  rules += fmt::format(";font-size:{}px", look.size);
  if (look.bold) rules += ";font-weight:700";
  if (look.anchor != Anchor::start)
    rules += look.anchor == Anchor::middle ? ";text-anchor:middle" : ";text-anchor:end";
  if (look.stroke != Ink::none) rules += ";paint-order:stroke";
  return rules;
}

// FNV-1a, since std::hash may differ from one machine to the next.
std::uint32_t fingerprint(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

}  // namespace

StyleSheet style_sheet(const std::vector<Look>& looks, const Style& style) {
  std::string css = fmt::format(
      "${{font-family:{};font-style:normal;font-weight:400;letter-spacing:normal;word-spacing:normal;text-"
      "transform:none;"
      "direction:ltr;text-rendering:geometricPrecision;stroke-linejoin:round}}\n",
      style.type.family);
  for (std::size_t i = 0; i < looks.size(); ++i)
    css +=
        fmt::format("$ .{}{}{{{}{}}}\n", look_class, i, colours(looks[i], style.palette()), form(looks[i]));
  if (style.theme.follows_reader) {
    css += "@media (prefers-color-scheme:dark){\n";
    for (std::size_t i = 0; i < looks.size(); ++i)
      css += fmt::format("$ .{}{}{{{}}}\n", look_class, i, colours(looks[i], style.dark));
    css += "}\n";
  }
  const std::string scope = fmt::format("d{:08x}", fingerprint(css));
  return {scope, fmt::to_string(fmt::join(split(css, placeholder), '.' + scope))};
}

}  // namespace decant
