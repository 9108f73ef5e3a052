#pragma once

#include "draw/arrange/arrangement.hpp"

namespace decant {

struct DiagramAims {
  Naming naming = Naming::names;
  bool by_rank = false;  // in layers of the states' own ranks, with an axis
  bool insists = false;  // however tangled, and on a page of any size that was not given
  Direction direction = Direction::either;
};

/// Every state labelled, and every line apart from the rest. None if that would not fit, or could not be
/// read.
std::optional<Arrangement> as_diagram(const Brief& brief, const DiagramAims& aims);

}  // namespace decant
