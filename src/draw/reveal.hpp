#pragma once

#include "draw/figure.hpp"

namespace decant {

/// The same page with only what a breadth-first search has found after this many moves. Nothing moves.
Figure reveal(const Figure& whole, std::size_t moves, const OutputOptions& options);

}  // namespace decant
