#pragma once

#include <span>
#include <vector>

namespace decant {

/// One of a row of things that keep their order.
struct Packed {
  double wanted;
  double weight;
  double before;  // its size on each side
  double after;
};

/// The places nearest to those wanted, by weighted squares, at which nothing overlaps or passes the bounds.
/// A row too long for its bounds passes both alike.
std::vector<double> pack(std::span<const Packed> row, double low, double high);

}  // namespace decant
