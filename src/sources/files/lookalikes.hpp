#pragma once

#include <string>
#include <string_view>

#include "sources/files/listing.hpp"

namespace decant {

/// In Unicode's composed form, so that an accent is the same however it was typed.
std::string composed(std::string_view text);

/// Adds a note if two ids differ only as slips of typing do: in letter case, spacing or a last full stop.
void note_lookalikes(Listing& listing);

}  // namespace decant
