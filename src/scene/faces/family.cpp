#include "scene/faces/family.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/child_process.hpp"
#include "base/text.hpp"
#include "scene/faces/pango.hpp"

namespace decant {
namespace {

struct Generic {
  std::string_view name;
  const char* fallback;
};
constexpr std::array<Generic, 3> generics{
    {{"serif", "Liberation Serif"}, {"sans-serif", "Liberation Sans"}, {"monospace", "Liberation Mono"}}};

/// A name without what people type in different ways.
std::string essence(std::string_view name) {
  std::u32string kept;
  for (const char32_t code : code_points(name))
    if (std::u32string_view(U" \t-_'\"").find(code) == std::u32string_view::npos)
      kept += static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
  return to_utf8(kept);
}

Owned<FcPattern> pattern_of(const std::string& text) {
  Owned<FcPattern> pattern(LAZY(FcNameParse)(reinterpret_cast<const FcChar8*>(text.c_str())),
                           LAZY(FcPatternDestroy));
  if (!pattern) throw std::bad_alloc();
  return pattern;
}

std::vector<std::string> names_in(const FcPattern* font) {
  std::vector<std::string> names;
  FcChar8* name = nullptr;
  while (LAZY(FcPatternGetString)(font, FC_FAMILY, static_cast<int>(names.size()), &name) == FcResultMatch)
    names.push_back(valid_utf8(reinterpret_cast<const char*>(name)));
  return names;
}

std::vector<std::string> installed_names() {
  const Owned<FcObjectSet> wanted(LAZY(FcObjectSetBuild)(FC_FAMILY, nullptr), LAZY(FcObjectSetDestroy));
  std::vector<std::string> names;
  for (const std::string format : {"TrueType", "CFF"}) {  // Pango draws no others
    const Owned<FcFontSet> fonts(
        LAZY(FcFontList)(nullptr, pattern_of(":fontformat=" + format).get(), wanted.get()),
        LAZY(FcFontSetDestroy));
    if (!fonts) throw std::bad_alloc();
    for (const FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont)))
      std::ranges::move(names_in(font), std::back_inserter(names));
  }
  std::ranges::sort(names);
  return names;
}

// Browsers have their own idea of each generic family, so the figure names the fonts that were measured.
Family standing_for(const Generic& generic) {
  const Owned<FcPattern> pattern = pattern_of(fmt::format(":family={}", generic.name));
  LAZY(FcConfigSubstitute)(nullptr, pattern.get(), FcMatchPattern);
  LAZY(FcDefaultSubstitute)(pattern.get());
  FcResult unused{};
  const Owned<FcPattern> font(LAZY(FcFontMatch)(nullptr, pattern.get(), &unused), LAZY(FcPatternDestroy));
  const std::vector<std::string> names = font ? names_in(font.get()) : std::vector<std::string>{};
  if (names.empty()) fail(Error::bad_input, "no font is installed to stand for {}", generic.name);
  return {{names.front(), generic.fallback}, generic.name};
}

[[noreturn]] void fail_missing(std::string_view typed, std::vector<std::string> names) {
  for (const Generic& generic : generics) names.emplace_back(generic.name);
  const std::string wanted = essence(typed);
  std::string hint = did_you_mean(typed, names);
  for (const std::string& name : names)
    if (hint.empty() && !wanted.empty() &&
        (!did_you_mean(wanted, {essence(name)}).empty() || essence(name).find(wanted) != std::string::npos))
      hint = fmt::format("; did you mean {}?", name);
  fail(Error::bad_input, "the font {} is not installed{} \"fc-list : family\" lists those that are",
       quote(typed), hint.empty() ? "." : one_line(hint));
}

}  // namespace

std::string Family::css() const {
  std::string text;
  for (const std::string& name : names) {
    text += '\'';
    for (const char c : name)
      text += is_word(c) || c == ' ' || c == '-' ? std::string(1, c)
                                                 : fmt::format("\\{:x} ", static_cast<int>(c));
    text += "',";
  }
  return text.append(generic);
}

Family find_family(std::string_view typed) {
  const auto no_forks = hold_off_forks();
  const std::string wanted = essence(typed);
  for (const Generic& generic : generics)
    if (essence(generic.name) == wanted) return standing_for(generic);
  const std::vector<std::string> names = installed_names();
  const auto found = std::ranges::find(names, wanted, essence);
  if (found == names.end()) fail_missing(typed, names);
  Family family;
  std::erase(family.names, *found);
  family.names.insert(family.names.begin(), *found);
  return family;
}

}  // namespace decant
