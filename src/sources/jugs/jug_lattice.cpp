#include "sources/jugs/jug_lattice.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace decant {
namespace {

// Keeps the part of a convex outline where `side * (x + y - total)` is at most zero.
std::vector<Point> clip(const std::vector<Point>& outline, double total, double side) {
  const auto excess = [&](Point point) { return side * (point.x + point.y - total); };
  std::vector<Point> kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point a = outline[i];
    const Point b = outline[(i + 1) % outline.size()];
    if (excess(a) <= 0) kept.push_back(a);
    if (excess(a) * excess(b) < 0)
      kept.push_back(a.x == b.x ? Point{a.x, total - a.x} : Point{total - a.y, a.y});
  }
  return kept;
}

std::string axis_title(const JugSet& jugs, std::size_t jug) {
  const Decimal capacity = jugs.rules.capacities[jug];
  return jugs.names[jug] == capacity.to_string()
             ? fmt::format("water in the {} jug", jugs.with_unit(capacity))
             : "water in jug " + jugs.names[jug];
}

}  // namespace

std::optional<JugLattice> jug_lattice(const JugSet& jugs) {
  const bool triangular = jugs.size() == 3 && !jugs.rules.tap && !jugs.rules.drain;
  if (jugs.size() > 2 && !triangular) return {};
  std::vector<std::size_t> by_size(jugs.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::ranges::stable_sort(by_size, std::greater<>(), [&](std::size_t jug) { return jugs.capacities[jug]; });

  JugLattice plane;
  plane.bytes = jugs.bytes;
  Lattice& lattice = plane.lattice;
  lattice.triangular = triangular;
  lattice.step = jugs.step;
  plane.x_jug = by_size[triangular ? 1 : 0];
  lattice.x_title = axis_title(jugs, plane.x_jug);
  const auto width = static_cast<double>(jugs.capacities[plane.x_jug]);
  lattice.outline = {{0, 0}, {width, 0}};
  if (jugs.size() == 1) return plane;

  const std::size_t smallest = by_size.back();
  plane.y_jug = smallest;
  lattice.y_title = axis_title(jugs, smallest);
  const auto height = static_cast<double>(jugs.capacities[smallest]);
  lattice.outline.insert(lattice.outline.end(), {{width, height}, {0, height}});
  if (!triangular) return plane;

  // The largest jug holds the rest of the water, which can be neither negative nor more than fits.
  const auto water = static_cast<double>(jugs.water());
  lattice.outline =
      clip(clip(lattice.outline, water, 1), water - static_cast<double>(jugs.capacities[by_size[0]]), -1);
  for (const auto& [a, b] : {std::pair(0U, 1U), {0, 2}, {1, 2}})
    lattice.slopes.push_back(fmt::format("{}between {} and {}", b == 1 ? "pour " : "", jugs.names[by_size[a]],
                                         jugs.names[by_size[b]]));
  return plane;
}

}  // namespace decant
