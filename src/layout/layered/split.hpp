#pragma once

#include "layout/layered/layering.hpp"

namespace decant {

enum class Lanes {
  none,  // only a line to the very next layer has a segment, which keeps a large graph linear
  all,
};

/// Puts the states in layers, one for each rank in use, and splits lines into segments.
Layering split(const Sizes& sizes, const Ranks& ranks, Lanes lanes);

/// The same order with a layer of lanes after each layer, where names can stand and level lines turn.
Layering with_name_layers(const Sizes& sizes, const Layering& layering);

/// How many lanes a split of all lines would make.
std::size_t count_lanes(const Sizes& sizes, const Ranks& ranks);

}  // namespace decant
