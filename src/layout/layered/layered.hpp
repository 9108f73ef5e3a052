#pragma once

#include "layout/layered/route.hpp"
#include "layout/layered/search.hpp"
#include "layout/layered/split.hpp"
#include "layout/layered/spread.hpp"

/// The layered engine. A layering comes from `search` or `layer_by_rank`, and serves for any number of drafts
/// or spreads at different sizes, of which the caller finishes the one that it likes.
namespace decant {

/// The states in layers of their given ranks, in an order with few crossings.
Layering layer_by_rank(const Sizes& sizes, Lanes lanes);

enum class Flow { down, across, winding };

struct DraftAims {
  Flow flow = Flow::down;
  Point room{HUGE_VAL, HUGE_VAL};  // it keeps within this where it can
  bool keeps_layers = false;       // level, where they mean something
};

/// The least size that a draft could have. It costs far less than the draft.
Point least_size(const Sizes& sizes, const Layering& layering, const Spacing& spacing, bool down);

/// Gives every line a lane of its own, and every name room beside its line. The layering must have all lanes.
Draft draft(const Sizes& page_sizes, const Layering& plain, const Spacing& spacing, const DraftAims& aims);

Geometry finish(const Sizes& sizes, const Spacing& spacing, Draft draft);

/// For lines too many to keep apart: they run between states that are evenly spread.
Geometry finish(const Sizes& sizes, const Layering& layering, const Spread& spread);

}  // namespace decant
