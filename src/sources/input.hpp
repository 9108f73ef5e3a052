#pragma once

#include <string>
#include <string_view>

#include "decant/sources.hpp"

namespace decant {

/// Drops a byte-order mark, and turns every line end into "\n". Refuses what is not UTF-8 text.
void normalise(Source& source);

/// The line, from 1, that holds this offset.
std::size_t line_at(std::string_view text, std::size_t offset);

/// A title for a file that gives none.
std::string default_title(const Source& source);

}  // namespace decant
