#include "layout/layered/workbench.hpp"

namespace decant {
namespace {

using Item = Obstacles::Item;

constexpr std::size_t steps_to_a_phase = 3'000'000;
constexpr std::size_t steps_to_a_line = 8000;

constexpr double state_clearance = 8;
constexpr double least_clearance =
    3;  // closer to a state is forbidden, as is nearly as close to a name as its own line
constexpr double line_share = 0.72;  // of a lane's width: closer lines are hard to tell apart
constexpr double clear_sine = 0.45;  // of the angle at which a crossing is still easy to follow
constexpr double shallow_cost = 1;   // of a crossing at no angle at all
constexpr double close_shave_cost = 20;
constexpr double name_cost = 4;  // of a line that touches another's name

// It rises steeply, so that one close shave is never the price of several mild ones.
double intrusion(double distance, double clearance) {
  const double share = std::max(0.0, 1 - distance / clearance);
  return share + close_shave_cost * share * share * share * share;
}

}  // namespace

Workbench::Workbench(const Sizes& measured, const Spacing& distances, Draft& changed)
    : sizes(measured),
      spacing(distances),
      draft(changed),
      obstacles_(sizes, draft.geometry),
      finder_(sizes, obstacles_, spacing, draft.geometry.bounds) {
  for (std::uint32_t i = 0; i < sizes.lines.size(); ++i) {
    const LineSize& line = sizes.lines[i];
    if (line.listed) continue;
    if (line.joins_two()) lines.push_back(i);
    obstacles_.set_line(i, line.is_loop() ? draft.geometry.routes[i].path.flattened() : draft.courses[i]);
    if (draft.geometry.names[i]) obstacles_.set_name(i, *draft.geometry.names[i], line);
  }
  std::ranges::stable_sort(lines, {}, [&](std::uint32_t line) {
    return std::pair(!sizes.lines[line].heavy,
                     std::round(length(draft.courses[line].back() - draft.courses[line].front())));
  });
}

void Workbench::add_trouble(const Item& item, const Stroke& stroke, Trouble& trouble) const {
  if (item.kind != Item::line) {
    const double gap = distance(stroke, item.box()) - item.corner;
    trouble.crowding += gap < (item.kind == Item::state ? least_clearance : spacing.name_gap + 2) ? HUGE_VAL
                        : item.kind == Item::state ? intrusion(gap, state_clearance)
                                                   : name_cost * intrusion(gap, spacing.name_clearance);
    return;
  }
  const LineSize& other = sizes.lines[item.owner];
  // An arrowhead is wider than its line, and hard to read under another.
  if (const Polyline& course = draft.courses[item.owner];
      !course.empty() && length(item.b - course.back()) == 0)
    trouble.crowding +=
        intrusion(distance(stroke, item.b - unit(item.b - item.a) * (spacing.head / 2)), spacing.head);
  if (!crosses(stroke, item.stroke())) {
    trouble.crowding +=
        intrusion(distance(stroke, item.stroke()), line_share * spacing.lane + (other.heavy ? 2 : 0));
    return;
  }
  const double sine = std::abs(cross(unit(stroke.to - stroke.from), unit(item.b - item.a)));
  ++trouble.crossings;
  trouble.crowding += other.is_loop() ? HUGE_VAL : shallow_cost * intrusion(sine, clear_sine);
}

Trouble Workbench::trouble(std::uint32_t line, std::span<const Point> points, Ends ends) const {
  const LineSize& own = sizes.lines[line];
  Trouble total;
  for (std::size_t i = 1; i < points.size() && !total.is_forbidden(); ++i) {
    const Stroke stroke{points[i - 1], points[i]};
    obstacles_.all_near(stroke, spacing.lane, [&](const Item& item) {
      if (item.kind == Item::state ? item.owner != own.from && item.owner != own.to : item.owner != line) {
        add_trouble(item, stroke, total);
        if (item.kind == Item::line && ends.last && i + 1 == points.size())
          total.crowding += intrusion(
              distance(item.stroke(), stroke.to - unit(stroke.to - stroke.from) * (spacing.head / 2)),
              spacing.head);
      } else if (item.kind == Item::state) {
        // A line may turn close to its own state, so long as it stays outside.
        const bool ends_there =
            item.owner == own.from ? ends.first && i == 1 : ends.last && i + 1 == points.size();
        if (!ends_there && distance(stroke, item.box()) - item.corner < 1) total.crowding = HUGE_VAL;
      }
      return !total.is_forbidden();
    });
  }
  return total;
}

void Workbench::begin_phase() {
  last_step_ = obstacles_.steps() + steps_to_a_phase + steps_to_a_line * lines.size();
}

void Workbench::set_name(std::uint32_t line, const NameSpot& spot) {
  draft.geometry.names[line] = spot;
  obstacles_.set_name(line, spot, sizes.lines[line]);
}

bool Workbench::adopt(std::uint32_t line, const Polyline& points) {
  if (const std::optional<NameSpot>& old = draft.geometry.names[line];
      old && !finder_.still_suits(line, *old, points)) {
    const std::optional<NameSpot> spot = finder_.beside(line, points);
    if (!spot) return false;
    set_name(line, *spot);
  }
  obstacles_.set_line(line, points);
  return true;
}

void Workbench::review_name(std::uint32_t line, const Polyline& points) {
  if (!draft.geometry.names[line] || is_spent()) return;
  if (const std::optional<NameSpot> spot = finder_.beside(line, points)) set_name(line, *spot);
}

}  // namespace decant
