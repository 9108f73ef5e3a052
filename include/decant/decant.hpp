#pragma once

#include "decant/choices.hpp"
#include "decant/error.hpp"
#include "decant/output.hpp"
#include "decant/puzzle.hpp"
#include "decant/solution.hpp"
#include "decant/sources.hpp"
#include "decant/state_space.hpp"
#include "decant/stats.hpp"
