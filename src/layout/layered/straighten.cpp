#include "layout/layered/straighten.hpp"

#include <array>

namespace decant {
namespace {

constexpr int straightening_passes = 3;
constexpr std::size_t most_corners_cut = 8;  // at once
constexpr double longest_askew = 130;
constexpr double saving_worth = 0.006;  // the crowding that each pixel saved makes up for
constexpr double most_saving_worth = 0.9;
constexpr double least_easing = 3;
constexpr double gentle_cosine = 0.75;  // of a turn that needs no easing
constexpr double straight_tolerance = 0.05;
constexpr double least_incidence = 0.42;  // the sine of the angle at which a line may meet an outline
constexpr double inset = 12;              // of the points within a state at which a line may aim

// What tells between strokes that are no trouble, in crossings.
constexpr double aim_cost = 0.004;   // for each place down the list of aims
constexpr double askew_cost = 0.03;  // of a stroke that is nearly level or upright, but not quite
constexpr double askew_share = 0.2;  // the slope up to which it seems so

/// One end of a shortcut: a corner that stays, or a state that it may meet anywhere.
struct Terminal {
  Point at;
  const Outline* outline = nullptr;
  Point centre{};

  /// The points to aim at from `other`, the most natural first.
  std::vector<Point> aims(Point other) const {
    if (outline == nullptr) return {at};
    const Box inner =
        Box::around(centre, outline->grown(-std::min({inset, outline->half.x, outline->half.y})).half);
    std::vector<Point> all{centre};
    for (const Point aim : {inner.nearest(mix(at, other, 0.5)), inner.nearest(at), at})
      if (std::ranges::none_of(all, [&](Point known) { return length(known - aim) < 2; })) all.push_back(aim);
    return all;
  }

  /// Where a stroke from `aim` leaves, unless it would graze the outline.
  std::optional<Point> leave(Point aim, Point direction) const {
    if (outline == nullptr) return aim;
    const Point offset =
        outline->distance(aim - centre) > -0.5 ? aim - centre : outline->exit(aim - centre, direction);
    if (dot(outline->facing(offset), direction) < least_incidence) return {};
    return centre + offset;
  }
};

double askewness(Point direction) {
  const double slope = std::min(std::abs(direction.x), std::abs(direction.y));
  return slope > 1e-3 && slope < askew_share ? askew_cost : 0;
}

// Over a long way, a line looks calmer if it runs level or upright and then curves.
bool leans_needlessly(Point from, Point to) {
  return length(to - from) > longest_askew && askewness(unit(to - from)) > 0;
}

bool is_sharp(const Polyline& course, std::size_t corner) {
  return dot(unit(course[corner] - course[corner - 1]), unit(course[corner + 1] - course[corner])) <
         gentle_cosine;
}

/// Tries to replace the course from `first` to `last` by one stroke.
bool cut(Workbench& bench, std::uint32_t line, std::size_t first, std::size_t last) {
  Polyline& course = bench.draft.courses[line];
  const LineSize& size = bench.sizes.lines[line];
  const Workbench::Ends ends{first == 0, last + 1 == course.size()};
  const auto terminal = [&](Point at, bool is_end, std::uint32_t state) {
    return Terminal{at, is_end ? &bench.sizes.states[state].outline : nullptr,
                    bench.draft.geometry.centres[state]};
  };
  const Terminal from = terminal(course[first], ends.first, size.from);
  const Terminal to = terminal(course[last], ends.last, size.to);
  const bool is_whole = ends.first && ends.last;
  const double shortest = is_whole ? 2.5 * bench.spacing.head + 2 * size.badge.x : 1.5 * bench.spacing.head;

  std::vector<std::pair<double, Stroke>> strokes;
  std::optional<Trouble> before;
  const double present_length = length_of(std::span(course).subspan(first, last - first + 1));
  const std::vector<Point> starts = from.aims(to.at);
  const std::vector<Point> finishes = to.aims(from.at);
  for (std::size_t i = 0; i < starts.size(); ++i)
    for (std::size_t k = 0; k < finishes.size(); ++k) {
      const Point direction = unit(finishes[k] - starts[i]);
      const std::optional<Point> start = from.leave(starts[i], direction);
      const std::optional<Point> finish = start ? to.leave(finishes[k], direction * -1) : std::nullopt;
      if (!finish || dot(*finish - *start, direction) < shortest ||
          (!is_whole && leans_needlessly(*start, *finish)))
        continue;
      const Trouble trouble = bench.trouble(line, std::array{*start, *finish}, ends);
      if (trouble.is_forbidden()) continue;
      if (!before) before = bench.trouble(line, std::span(course).subspan(first, last - first + 1), ends);
      if (trouble.is_no_worse_than(
              *before,
              straight_tolerance +
                  std::min(most_saving_worth, saving_worth * (present_length - length(*finish - *start)))))
        strokes.emplace_back(trouble.crossings + trouble.crowding + aim_cost * static_cast<double>(i + k) +
                                 askewness(direction),
                             Stroke{*start, *finish});
    }
  std::ranges::stable_sort(strokes, {}, &std::pair<double, Stroke>::first);
  for (const auto& [cost, stroke] : strokes) {
    Polyline changed(course.begin(), course.begin() + static_cast<std::ptrdiff_t>(first));
    changed.insert(changed.end(), {stroke.from, stroke.to});
    changed.insert(changed.end(), course.begin() + static_cast<std::ptrdiff_t>(last + 1), course.end());
    if (!bench.adopt(line, changed)) continue;
    course = std::move(changed);
    return true;
  }
  return false;
}

/// Tries to move a corner that cannot be cut part of the way towards the stroke that would cut it.
bool ease(Workbench& bench, std::uint32_t line, std::size_t corner) {
  Polyline& course = bench.draft.courses[line];
  const Workbench::Ends ends{corner == 1, corner + 2 == course.size()};
  const Point before = course[corner - 1];
  const Point after = course[corner + 1];
  const Point along = unit(after - before);
  const double margin = std::min(2 * bench.spacing.head, length(after - before) / 2);
  const Point goal = before + along * std::clamp(dot(course[corner] - before, along), margin,
                                                 length(after - before) - margin);
  const auto meets_well = [&](std::uint32_t state, Point end, Point next) {
    return dot(bench.sizes.states[state].outline.facing(end - bench.draft.geometry.centres[state]),
               unit(next - end)) >= least_incidence;
  };
  std::optional<Trouble> present;
  for (const double share : {0.7, 0.4, 0.2}) {
    const Point moved = mix(course[corner], goal, share);
    if (length(moved - course[corner]) < least_easing) break;
    if (leans_needlessly(before, moved) || leans_needlessly(moved, after)) continue;
    if ((ends.first && !meets_well(bench.sizes.lines[line].from, before, moved)) ||
        (ends.last && !meets_well(bench.sizes.lines[line].to, after, moved)))
      continue;
    if (!present) present = bench.trouble(line, std::array{before, course[corner], after}, ends);
    const Trouble trouble = bench.trouble(line, std::array{before, moved, after}, ends);
    Polyline changed = course;
    changed[corner] = moved;
    if (!trouble.is_no_worse_than(*present, straight_tolerance) || !bench.adopt(line, changed)) continue;
    course = std::move(changed);
    return true;
  }
  return false;
}

}  // namespace

void straighten(Workbench& bench) {
  bench.begin_phase();
  bool changed = true;
  for (int pass = 0; pass < straightening_passes && (changed || pass == 1); ++pass) {
    changed = false;
    // A name that has moved to a clearer spot may let another line through.
    for (const std::uint32_t line : bench.lines)
      if (pass == 1) bench.review_name(line, bench.draft.courses[line]);
    for (const std::uint32_t line : bench.lines) {
      if (bench.is_spent()) return;
      const Polyline& course = bench.draft.courses[line];
      for (std::size_t corners = std::min(course.size() - 2, most_corners_cut); corners > 0; --corners)
        for (std::size_t first = 0; first + corners + 1 < course.size(); ++first)
          changed |= cut(bench, line, first, first + corners + 1);
      for (std::size_t corner = 1; pass > 0 && corner + 1 < course.size(); ++corner)
        if (is_sharp(course, corner)) changed |= ease(bench, line, corner);
    }
  }
}

}  // namespace decant
