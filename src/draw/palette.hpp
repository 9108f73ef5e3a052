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

/// A colour for each ink.
struct Palette {
  std::array<std::string, ink_count> colours;

  std::string_view operator[](Ink ink) const { return colours[static_cast<std::size_t>(ink)]; }
};

/// The colours that a document or a puzzle brings.
struct Livery {
  std::optional<Rgb> accent{};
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
