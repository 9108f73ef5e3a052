#include "export/svg_style.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"

// LibreOffice knows only selectors of one class, looks into every block, and ignores `paint-order`. librsvg
// paints black where it meets `var`. So plain rules come first, and the rest have selectors or blocks that
// those readers pass over. Inkscape takes `~=` for a prefix, and loses its place in nested blocks.
namespace decant {
namespace {

constexpr std::string_view placeholder = "\x01";

bool has_halo(const Look& look) { return look.size > 0 && look.stroke != Ink::none; }

std::string stroke_rules(const Look& look, const Palette& palette, double scale) {
  std::string rules = fmt::format("stroke:{};stroke-width:{:.3g}", palette[look.stroke], look.width * scale);
  if (look.dash != Dash::solid) {
    std::vector<double> lengths;
    for (const double length : dash_pattern(look.dash)) lengths.push_back(length * scale);
    rules += fmt::format(";stroke-dasharray:{:.3g}", fmt::join(lengths, ","));
  }
  if (look.opacity < 1) rules += fmt::format(";stroke-opacity:{:.2g}", look.opacity);
  return rules;
}

std::string plain_rules(const Look& look, const Palette& palette, double scale) {
  std::string rules = fmt::format("fill:{}", palette[look.fill]);
  if (look.size == 0)
    return look.stroke == Ink::none ? rules : rules + ';' + stroke_rules(look, palette, scale);
  rules += fmt::format(";font-size:{:.4g}px", look.size * scale);
  if (look.bold) rules += ";font-weight:700";
  if (look.anchor != Anchor::start)
    rules += look.anchor == Anchor::middle ? ";text-anchor:middle" : ";text-anchor:end";
  return rules;
}

/// The site's choice if it makes one, or else the figure's.
std::string variable_for(Ink ink, const Style& style) {
  const std::string own =
      style.theme.follows_reader ? fmt::format("var(--_{})", static_cast<int>(ink)) : style.palette()[ink];
  return name_of(ink).empty() ? own : fmt::format("var(--decant-{},{})", name_of(ink), own);
}

/// Gives each ink in use its value in one palette, where `condition` holds of the figure.
std::string palette_rule(std::string_view condition, const std::vector<Look>& looks, const Palette& palette) {
  std::set<Ink> inks;
  for (const Look& look : looks) inks.insert({look.fill, look.stroke});
  inks.erase(Ink::none);
  std::string values;
  for (const Ink ink : inks) values += fmt::format("--_{}:{};", static_cast<int>(ink), palette[ink]);
  return fmt::format("{}[class~={}]{{{}}}\n", condition, placeholder, values);
}

std::string site_rules(const std::vector<Look>& looks, const Style& style) {
  std::string css = "@supports (fill:var(--a)){\n";
  for (std::size_t i = 0; i < looks.size(); ++i) {
    std::vector<std::string> rules;
    for (const auto& [property, ink] : {std::pair("fill", looks[i].fill), {"stroke", looks[i].stroke}})
      if (ink != Ink::none && (style.theme.follows_reader || !name_of(ink).empty()))
        rules.push_back(fmt::format("{}:{}", property, variable_for(ink, style)));
    if (!rules.empty()) css += fmt::format("[class~={}{}]{{{}}}\n", placeholder, i, join(rules, ";"));
  }
  if (!style.theme.follows_reader) return css + "}\n";
  return css + palette_rule("", looks, style.light) +
         palette_rule(":is(.light,[data-theme=light]) ", looks, style.light) +
         palette_rule(":is(.dark,[data-theme=dark]) ", looks, style.dark) +
         "}\n@media (prefers-color-scheme:dark){\n" + palette_rule("", looks, style.dark) + "}\n";
}

// FNV-1a, since std::hash may differ from one machine to the next.
std::string scope_for(std::string_view css) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  constexpr int length = 6;
  std::uint32_t hash = 2166136261U;
  for (const char c : css) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  std::string scope = "d";
  for (int i = 0; i < length; ++i, hash /= letters.size()) scope += letters[hash % letters.size()];
  return scope;
}

}  // namespace

StyleSheet style_sheet(const std::vector<Look>& looks, const Style& style, double scale) {
  std::string css = fmt::format(
      ".{}{{font-family:{};font-style:normal;font-weight:400;letter-spacing:normal;word-spacing:normal;"
      "text-transform:none;direction:ltr;text-rendering:geometricPrecision;stroke-linejoin:round}}\n",
      placeholder, style.type.family);
  for (std::size_t i = 0; i < looks.size(); ++i)
    css += fmt::format(".{}{}{{{}}}\n", placeholder, i, plain_rules(looks[i], style.palette(), scale));
  for (std::size_t i = 0; i < looks.size(); ++i)
    if (has_halo(looks[i]))
      css += fmt::format("[class={}{}]{{{};paint-order:stroke}}\n", placeholder, i,
                         stroke_rules(looks[i], style.palette(), scale));
  css += site_rules(looks, style);
  const std::string scope = scope_for(css);
  return {scope, fmt::to_string(fmt::join(split(css, placeholder), scope))};
}

}  // namespace decant
