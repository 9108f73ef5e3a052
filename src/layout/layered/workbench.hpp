#pragma once

#include "layout/layered/route.hpp"
#include "layout/name_spots.hpp"

namespace decant {

/// What is wrong with a course.
struct Trouble {
  int crossings = 0;
  double crowding = 0;  // from all that it comes too near; without end if it meets a state or a name

  bool is_forbidden() const { return crowding == HUGE_VAL; }
  /// A crossing fewer is worth some crowding, but nothing is worth a crossing more.
  bool is_no_worse_than(const Trouble& other, double tolerance) const {
    const double allowed = other.is_forbidden() ? 1 : other.crowding;
    return !is_forbidden() && crossings <= other.crossings &&
           crowding <= allowed + tolerance + (other.crossings - crossings) / 2.0;
  }
};

/// A draft whose lines are being improved one at a time. It judges each change against all the rest, so that
/// no change can put a line through a state or leave a name without a spot.
class Workbench {
 public:
  Workbench(const Sizes& measured, const Spacing& distances, Draft& changed);

  /// Which ends of a part of a course are on its states.
  struct Ends {
    bool first, last;
  };
  Trouble trouble(std::uint32_t line, std::span<const Point> points, Ends ends) const;
  /// Gives a line a whole new course, unless its name then has no spot.
  bool adopt(std::uint32_t line, const Polyline& points);
  /// Moves a name to the best spot on its line's present course.
  void review_name(std::uint32_t line, const Polyline& points);

  /// Gives a phase its own share of effort, after which a tangle is left as it is.
  void begin_phase();
  bool is_spent() const { return obstacles_.steps() > last_step_; }

  const Sizes& sizes;
  const Spacing& spacing;
  Draft& draft;
  std::vector<std::uint32_t> lines;  // that join two states: the heavy ones, then the rest from short to long

 private:
  void add_trouble(const Obstacles::Item& item, const Stroke& stroke, Trouble& trouble) const;
  void set_name(std::uint32_t line, const NameSpot& spot);

  Obstacles obstacles_;
  NameFinder finder_;
  std::size_t last_step_ = 0;
};

}  // namespace decant
