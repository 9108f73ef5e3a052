#include "draw/palette.hpp"

#include <cmath>

#include "base/text.hpp"
#include "decant/output.hpp"

namespace decant {
namespace {

struct Shades {
  Ink ink;
  std::string_view name;
  unsigned light, dark;
  double least_contrast = 1;  // that it keeps with a background of the user's
};

// The colours of the kinds are from Okabe and Ito's palette for colour-blind readers, or near it.
constexpr std::array<Shades, static_cast<std::size_t>(Ink::first_tint) - 1> shades{{
    {Ink::page, "page", 0xffffff, 0x0d1117},
    {Ink::panel, "panel", 0xf5f7f9, 0x161b22},
    {Ink::text, "text", 0x16191d, 0xf0f3f6, 7},
    {Ink::muted, "muted", 0x59626d, 0xa3adb8, 4.5},
    {Ink::grey, "grey", 0x8b949e, 0x768390, 2.5},
    {Ink::divider, "divider", 0xd8dde3, 0x30363d},
    {Ink::faint, "faint", 0xe2e6ea, 0x252c35},
    {Ink::gold, "accent", 0xffcf4d, 0xffcf4d},
    {Ink::pale_gold, "pale-accent", 0xfff3cf, 0x443812},
    {Ink::amber, "deep-accent", 0xc28a00, 0xd9a82e},
    {Ink::on_gold, "on-accent", 0x16191d, 0x16191d},
    {Ink::water, "water", 0x8ec8ee, 0x2f7fb8},
    {Ink::trace, "trace", 0xc4176c, 0xff7eb6, 4.5},
    {Ink::pale_trace, "pale-trace", 0xfde3ef, 0x4a1830},
    {Ink::blue, "blue", 0x0072b2, 0x56b4e9, 4.5},
    {Ink::orange, "orange", 0xd55e00, 0xf0883e, 3.5},
    {Ink::green, "green", 0x009e73, 0x2fc79b, 3},
    {Ink::purple, "purple", 0xa8509c, 0xd98fd0, 4.5},
    {Ink::brown, "brown", 0x7d5a3c, 0xc9a27e, 4.5},
    {Ink::cyan, "cyan", 0x3fa9dc, 0x9be3f5, 2.5},
    {Ink::deep_orange, "deep-orange", 0xb34a00, 0xf0883e, 4.5},
    {Ink::deep_green, "deep-green", 0x007a59, 0x2fc79b, 4.5},
    {Ink::deep_cyan, "deep-cyan", 0x1a76a3, 0x9be3f5, 4.5},
}};

struct Tints {
  std::array<unsigned, 5> scale;                // each lighter than the last, so that it survives in grey
  std::array<unsigned, tint::classes> classes;  // yellow comes late, as it could pass for the solution's gold
  unsigned other, blank;
  double pale_share;  // of a tint, on the page's colour
};
constexpr Tints light_tints{{0x3b2a86, 0x2463b4, 0x0e929c, 0x5fb257, 0xe6b422},
                            {0x0072b2, 0xd55e00, 0x009e73, 0xc4569a, 0x56b4e9, 0xe69f00, 0x5b3fa8, 0x9aa800},
                            0x59626d,
                            0xb1b9c2,
                            0.34};
constexpr Tints dark_tints{{0x7055d6, 0x3d87e6, 0x1fb5bd, 0x74d173, 0xffe066},
                           {0x3d9be0, 0xf0743e, 0x2fc79b, 0xe085bb, 0x9be3f5, 0xf0b030, 0x9d82f0, 0xc8d640},
                           0xa3adb8,
                           0x47505b,
                           0.38};

Rgb strong_colour(const Tints& tints, Tint tint) {
  if (tint >= tint::other) return Rgb::of(tint == tint::other ? tints.other : tints.blank);
  if (tint >= tint::first_class) return Rgb::of(tints.classes[tint - tint::first_class]);
  const double place = static_cast<double>(tint * (tints.scale.size() - 1)) / (tint::scale_steps - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), tints.scale.size() - 2);
  return mix(Rgb::of(tints.scale[stop]), Rgb::of(tints.scale[stop + 1]), place - static_cast<double>(stop));
}

Rgb in_whole_channels(Rgb colour) {
  const auto whole = [](double channel) { return std::round(channel * 255) / 255; };
  return {whole(colour.red), whole(colour.green), whole(colour.blue)};
}

// A shade's share of the text's colour, or of the accent, on the page's.
constexpr double panel_share = 0.045;
constexpr double faint_share = 0.11;
constexpr double divider_share = 0.16;
constexpr double pale_share = 0.22;
constexpr double text_contrast = 4.5;
constexpr double line_contrast = 3;

class Mixer {
 public:
  explicit Mixer(bool is_dark) : is_dark_(is_dark) {
    for (const Shades& each : shades) at(each.ink) = Rgb::of(is_dark ? each.dark : each.light);
  }

  void set_background(Rgb page) {
    at(Ink::page) = page;
    for (const Shades& each : shades)
      if (each.least_contrast > 1) at(each.ink) = readable(at(each.ink), page, each.least_contrast);
    at(Ink::panel) = behind_text(at(Ink::text), panel_share);
    at(Ink::faint) = mix(page, at(Ink::text), faint_share);
    at(Ink::divider) = behind_text(at(Ink::text), divider_share);
    at(Ink::pale_trace) = behind_text(at(Ink::trace), pale_share);
    set_accent(at(Ink::gold));
  }

  void set_accent(Rgb accent) {
    at(Ink::gold) = accent;
    at(Ink::on_gold) = letters_on(accent);
    at(Ink::pale_gold) = behind_text(accent, pale_share);
    at(Ink::amber) = readable(accent, at(Ink::page), line_contrast);
  }

  void set_trace(Rgb colour) {
    at(Ink::trace) = readable(colour, at(Ink::page), text_contrast);
    at(Ink::pale_trace) = behind_text(colour, pale_share);
  }

  void set_pieces(const std::vector<Rgb>& pieces) {
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
      at(piece_ink(piece)) = pieces[piece];
      at(on_piece_ink(piece)) = letters_on(pieces[piece]);
    }
  }

  Palette finish() {
    const Tints& tints = is_dark_ ? dark_tints : light_tints;
    for (Tint tint = 0; tint < tint::count; ++tint) {
      at(strong_ink(tint)) = strong_colour(tints, tint);
      at(pale_ink(tint)) = behind_text(at(strong_ink(tint)), tint == tint::blank ? 0 : tints.pale_share);
    }
    for (std::optional<Rgb>& colour : palette_.colours)
      if (colour) colour = in_whole_channels(*colour);
    return palette_;
  }

 private:
  Rgb& at(Ink ink) {
    std::optional<Rgb>& colour = palette_.colours[static_cast<std::size_t>(ink)];
    return colour ? *colour : colour.emplace();
  }
  Rgb behind_text(Rgb colour, double share) {
    return readable(mix(at(Ink::page), colour, share), at(Ink::text), text_contrast);
  }
  static Rgb letters_on(Rgb fill) {
    return readable(Rgb::of(is_dark(fill) ? 0xffffff : 0x16191d), fill, text_contrast);
  }

  bool is_dark_;
  Palette palette_;
};

}  // namespace

std::string Palette::operator[](Ink ink) const {
  const std::optional<Colour> found = colour(ink);
  return found ? found->rgb.text() : "none";
}

Livery livery_of(const OutputOptions& options, const About& about) {
  Livery livery;
  const std::string background = lower(trim(options.background));
  livery.is_transparent = background == "none" || background == "transparent";
  if (!background.empty() && !livery.is_transparent)
    livery.background = read_colour("--background", options.background);
  if (!trim(options.accent).empty()) livery.accent = read_colour("--accent", options.accent);
  if (about.colors.size() > most_pieces)
    fail(Error::limit, "colors names {} pieces, past the limit of {}", about.colors.size(), most_pieces);
  for (const auto& [piece, colour] : about.colors) {
    if (code_points(piece).size() != 1)
      fail(Error::bad_input, "colors: {} is not one character of a board", quote(piece));
    livery.pieces.push_back(read_colour(fmt::format("colors[{}]", quote(piece)), colour));
  }
  return livery;
}

Palette make_palette(bool is_dark, const Livery& livery) {
  Mixer mixer(livery.background ? decant::is_dark(*livery.background) : is_dark);
  if (livery.background) mixer.set_background(*livery.background);
  if (livery.accent) mixer.set_accent(*livery.accent);
  if (livery.accent && livery.accents_trace) mixer.set_trace(*livery.accent);
  mixer.set_pieces(livery.pieces);
  return mixer.finish();
}

std::string_view name_of(Ink ink) {
  const auto* const found = std::ranges::find(shades, ink, &Shades::ink);
  return found != shades.end() ? found->name : "";
}

}  // namespace decant
