#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/decimal.hpp"

namespace decant {

/// Spreads whole numbers over a table whose size is a power of two, where std::hash would leave them be.
struct Scatter {
  std::size_t operator()(std::uint64_t number) const {
    return ((number ^ number >> 32U) * 0x9E3779B97F4A7C15U) >> 32U;
  }
  std::size_t operator()(Decimal number) const { return (*this)(static_cast<std::uint64_t>(number.units())); }
};

}  // namespace decant
