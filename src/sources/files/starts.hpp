#pragma once

#include <vector>

#include "sources/files/listing.hpp"

namespace decant {

/// The starts: those `chosen` by the user, or else those that the file marks, or else its first state.
/// Settles what a ringed state is, and refuses a file that has two readings.
std::vector<StateId> settle_starts(Listing& listing, const std::vector<StateId>& chosen);

}  // namespace decant
