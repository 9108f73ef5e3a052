#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/rgb.hpp"
#include "draw/ink.hpp"

namespace decant {

struct About;
struct OutputOptions;

struct Colour {
  Rgb rgb;
  double opacity = 1;
};

/// A colour for each ink in use. Its channels are whole 255ths, so that every format shows the same.
struct Palette {
  std::array<std::optional<Rgb>, ink_count> colours;

  std::optional<Colour> colour(Ink ink, double opacity = 1) const {
    const std::optional<Rgb>& rgb = colours[static_cast<std::size_t>(ink)];
    return rgb ? std::optional(Colour{*rgb, opacity}) : std::nullopt;
  }
  /// "#rrggbb", or "none".
  std::string operator[](Ink ink) const;
};

/// The colours that a document or a puzzle brings.
struct Livery {
  std::optional<Rgb> accent{};
  bool accents_trace = false;  // where the user's own path is the only one
  std::optional<Rgb> background{};
  bool is_transparent = false;
  std::vector<Rgb> pieces{};  // of a board, in the order of `piece_ink`
};
/// Throws on what is no colour.
Livery livery_of(const OutputOptions& options, const About& about);

/// A background of the livery's own decides for itself whether it is dark.
Palette make_palette(bool is_dark, const Livery& livery);

/// By which a site's stylesheet can set it. Empty for a tint or a piece.
std::string_view name_of(Ink ink);

}  // namespace decant
