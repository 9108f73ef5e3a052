#pragma once

#include "layout/layered/workbench.hpp"

namespace decant {

/// Cuts each line's corners out wherever a straight stroke is no more trouble.
void straighten(Workbench& bench);

}  // namespace decant
