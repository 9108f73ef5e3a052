#include "layout/stress/part.hpp"

#include <tsl/robin_map.h>

#include <utility>

#include "base/hash.hpp"

namespace decant {
namespace {

constexpr Point golden_turn{-0.7373688780783197, 0.6754902942615238};
constexpr double first_reach = 0.4;  // of `apart`
constexpr double widening = 1.07;    // at each try, so that a crowd costs only its logarithm
constexpr std::uint32_t no_point = UINT32_MAX;

std::uint64_t square_of(Point point, double side) {
  const auto index = [&](double along) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(along / side)));
  };
  return std::uint64_t{index(point.x)} << 32U | index(point.y);
}

/// The points placed so far, in squares of twice the least distance.
class Taken {
 public:
  Taken(const std::vector<Point>& points, double apart)
      : points_(points), apart_(apart), lasts_(2 * points.size()), earlier_(points.size()) {}

  bool is_free(Point spot) const {
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
      const auto last = lasts_.find(square_of(spot + corner * apart_, 2 * apart_));
      for (std::uint32_t i = last == lasts_.end() ? no_point : last->second; i != no_point; i = earlier_[i])
        if (dot(points_[i] - spot, points_[i] - spot) < apart_ * apart_) return false;
    }
    return true;
  }
  void add(std::uint32_t point) {
    earlier_[point] = std::exchange(
        lasts_.try_emplace(square_of(points_[point], 2 * apart_), no_point).first.value(), point);
  }

 private:
  const std::vector<Point>& points_;
  double apart_;
  tsl::robin_map<std::uint64_t, std::uint32_t, Scatter> lasts_;
  std::vector<std::uint32_t> earlier_;  // in the same square
};

}  // namespace

double usual_room(const std::vector<Point>& points, double patch) {
  tsl::robin_map<std::uint64_t, double, Scatter> counts;
  for (const Point point : points) ++counts[square_of(point, patch)];
  double company = 0;
  for (const auto& [square, count] : counts) company += count * count;
  return patch / std::sqrt(company / static_cast<double>(points.size()));
}

void part_points(std::vector<Point>& points, double apart) {
  Taken taken(points, apart);
  Point way{1, 0};
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    Point spot = points[i];
    for (double reach = first_reach * apart; !taken.is_free(spot); reach *= widening) {
      way = rotated(way, golden_turn);
      spot = points[i] + way * reach;
    }
    points[i] = spot;
    taken.add(i);
  }
}

}  // namespace decant
