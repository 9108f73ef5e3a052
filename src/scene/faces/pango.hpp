#pragma once

#include <cairo-pdf.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>

#include "base/lazy_library.hpp"

namespace decant {

/// Linked in the usual way, Pango and the thirty libraries behind it would make every run start several times
/// more slowly.
inline const LazyLibrary& pango_library() {
  static const LazyLibrary library("libpangocairo-1.0.so.0", "libpangocairo-1.0-0");
  return library;
}

}  // namespace decant

/// A function of Pango, cairo, fontconfig or GLib.
#define LAZY(function) LAZY_FUNCTION(pango_library, function)
