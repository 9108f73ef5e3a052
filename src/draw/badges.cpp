#include "draw/badges.hpp"

#include "draw/marks.hpp"

namespace decant {
namespace {

constexpr double no_spot = HUGE_VAL;
constexpr std::size_t most_steps_named_among_dots = 14;
constexpr std::size_t many_steps = 60;
constexpr std::size_t badges_among_many = 30;
constexpr Wrap step_name_wrap{150, 3, 150};
constexpr double least_name_width = 72;
constexpr double least_spacing_for_names = 9;  // of dots

// Where spots are sought.
constexpr double tail_room = 3;
constexpr double tail_room_past_bar = 11;
constexpr double ideal_past_tail = 8;
constexpr double least_stride = 3;
constexpr double most_strides = 150;
constexpr double short_arrow = 40;      // whose badge stands beside the dot that it leads to
constexpr double near_the_middle = 24;  // of its arrow, for a badge whose name may pass both states

// What counts against a spot.
constexpr double off_centre_cost = 0.12;  // for each pixel along the arrow
constexpr double off_tail_cost = 0.5;
constexpr double beside_cost = 70;     // of a badge that is not on its arrow
constexpr double below_cost = 40;      // and more, if it is not above it
constexpr int covered_step_cost = 12;  // for each cell of another step under a badge
constexpr int most_step_cost = 60;
constexpr double covered_line_cost = 0.1;  // for each cell of a line under a badge
constexpr double covered_line_cost_with_names = 0.5;
constexpr int line_under_name_cost = 2;
constexpr double nameless_cost = 45;
constexpr int most_line_cost = 12;  // past a few lines, only its halo keeps a name readable
constexpr double right_cost = 1;    // of a name that is not under its badge
constexpr double left_cost = 2;
constexpr double past_states_cost = 4;
constexpr double corner_cost = 6;
constexpr double above_cost = 13;

struct Spot {
  Point at;
  double cost = no_spot;
};

Font name_font(const Tagging& tagging) {
  return tagging.arrangement.labels.compact ? tagging.type.least : tagging.type.text;
}

class Tagger {
 public:
  Tagger(const Tagging& tagging, const SceneTrace& trace, Clutter& clutter)
      : tagging_(tagging),
        scene_(tagging.scene),
        trace_(trace),
        labels_(tagging.arrangement.labels),
        centres_(tagging.arrangement.geometry.centres),
        clutter_(clutter),
        font_(name_font(tagging)),
        names_(
            tagging.may_name &&
            (labels_.any() || (trace.chapters.empty() && trace.steps.size() <= most_steps_named_among_dots &&
                               tagging.arrangement.geometry.spacing > least_spacing_for_names))),
        state_depth_(std::max(labels_.largest().half.y, 6.0)) {}

  std::optional<Tag> tag(std::size_t index, const Path& arrow, bool is_named) {
    const SceneTrace::Step& step = trace_.steps[index];
    Tag best{index, {}, is_named ? name_of(step.arc) : std::vector<std::string>(), {}};
    const Point name_half{font_.width(best.name) / 2 + 0.5,
                          font_.line_height() * static_cast<double>(best.name.size()) / 2 - 0.7};
    const Point half = badge_half(tagging_.type, std::to_string(step.number));
    double least = no_spot;
    Spot name_at;
    for (const Spot& candidate : candidates(step, half, arrow)) {
      if (candidate.cost >= least) break;
      const Clutter::Reading reading = clutter_.read(Box::around(candidate.at, half).grown(0.6), step.number);
      const double cost = candidate.cost +
                          std::min(reading.steps * covered_step_cost,
                                   trace_.steps.size() > many_steps ? covered_step_cost : most_step_cost) +
                          reading.lines * (names_ ? covered_line_cost_with_names : covered_line_cost);
      if (reading.blocked || cost >= least) continue;
      const Spot beside = best.name.empty() ? Spot{{}, 0} : name_spot(candidate.at, half, name_half, arrow);
      if (const double total = cost + std::min(beside.cost, nameless_cost); total < least) {
        least = total;
        best.badge = candidate.at;
        name_at = beside;
      }
    }
    if (least == no_spot) return {};
    clutter_.block(Box::around(best.badge, half).grown(1));
    if (name_at.cost == no_spot) best.name.clear();
    if (!best.name.empty()) clutter_.block(Box::around(name_at.at, name_half + Point{2.5, 0.8}));
    best.name_at = name_at.at;
    return best;
  }

 private:
  // Under a level step, a name must leave room for those of its neighbours.
  std::vector<std::string> name_of(std::uint32_t arc) const {
    const std::string name = written_name(scene_, arc);
    if (!names_ || widest_word(font_, name) > step_name_wrap.widest_word) return {};
    const Point span = centres_[scene_.arcs[arc].to] - centres_[scene_.arcs[arc].from];
    Wrap limits = step_name_wrap;
    if (span.y == 0) limits.width = std::clamp(std::abs(span.x) - 6, least_name_width, limits.width);
    return wrap(font_, name, limits);
  }

  // On the line if it is long enough, or else beside it; the likeliest first.
  std::vector<Spot> candidates(const SceneTrace::Step& step, Point half, const Path& arrow) const {
    const Pens& pens = tagging_.pens;
    const std::uint32_t target = scene_.arcs[step.arc].to;
    const Ruler ruler(arrow);
    const Point along = arrow.direction(arrow.end() / 2);
    const double own = std::abs(along.x) * half.x + std::abs(along.y) * half.y;
    const double first = own + (step.final && ruler.length() > long_step ? tail_room_past_bar : tail_room);
    const double last = ruler.length() - step_head_size(pens.step_width) - own - 1;
    const double ideal = std::clamp(pens.badges_at_tails ? first + ideal_past_tail : (first + last) / 2,
                                    first, std::max(first, last));
    std::vector<Spot> spots;
    const double stride = std::max(least_stride, ruler.length() / most_strides);
    for (int i = -static_cast<int>((ideal - first) / stride); first <= last && ideal + i * stride <= last;
         ++i)
      spots.push_back({arrow.at(ruler.place(ideal + i * stride)),
                       std::abs(i) * stride * (pens.badges_at_tails ? off_tail_cost : off_centre_cost)});

    const Point side = along.x < 0 ? turned(along) : turned(along) * -1;
    const bool on_dots = labels_.of(target) == nullptr;
    const double aside =
        std::abs(side.x) * half.x + std::abs(side.y) * half.y + 4 + (on_dots ? labels_.solution_dot : 1);
    const Point anchor = on_dots && ruler.length() < short_arrow
                             ? centres_[target]
                             : arrow.at(ruler.place(ruler.length() / 2 - 1));
    for (const double farther : {0.0, 2.5, 5.0, 7.5}) {
      spots.push_back({anchor + side * (aside + farther), beside_cost + farther});
      spots.push_back({anchor - side * (aside + farther), beside_cost + farther + below_cost});
    }
    std::ranges::stable_sort(spots, {}, &Spot::cost);
    return spots;
  }

  Spot name_spot(Point badge, Point badge_half, Point half, const Path& arrow) const {
    const Point reach = badge_half + half + Point{3.5, 2};
    Spot best;
    const auto consider = [&](Point at, double cost) {
      if (cost >= best.cost || Box::around(at, half).overlaps(Box::around(badge, badge_half).grown(1)))
        return;
      const Clutter::Reading reading = clutter_.read(Box::around(at, half));
      cost += std::min(reading.lines * line_under_name_cost, most_line_cost);
      if (!reading.blocked && reading.steps == 0 && cost < best.cost) best = {at, cost};
    };
    consider(badge + Point{0, reach.y}, 0);
    consider(badge + Point{reach.x, 0}, right_cost);
    consider(badge - Point{reach.x, 0}, left_cost);
    consider(badge - Point{0, reach.y}, above_cost);
    for (const Point corner : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
      consider(badge + Point{corner.x * reach.x, corner.y * (half.y + 3.5)}, corner_cost);
    // Between states too close for it, a name goes below them both.
    const Point middle = mix(arrow.points().front(), arrow.back(), 0.5) + Point{1, 0};
    if (length(middle - badge) < near_the_middle)
      for (const double way : {1.0, -1.0})
        for (const double extra : {2.5, 5.0, 8.0})
          consider(middle + Point{0, way * (state_depth_ + half.y + extra)},
                   past_states_cost + extra / 2 + (way < 0 ? above_cost / 2 : 0));
    return best;
  }

  const Tagging& tagging_;
  const Scene& scene_;
  const SceneTrace& trace_;
  const Labels& labels_;
  const std::vector<Point>& centres_;
  Clutter& clutter_;
  Font font_;
  bool names_;
  double state_depth_;
};

}  // namespace

std::vector<Tag> tag_steps(const Tagging& tagging, const SceneTrace& trace, const std::vector<Path>& arrows,
                           Clutter& clutter) {
  const auto span = [&](std::size_t i) {
    const SceneArc& arc = tagging.scene.arcs[trace.steps[i].arc];
    return length(tagging.arrangement.geometry.centres[arc.to] -
                  tagging.arrangement.geometry.centres[arc.from]);
  };
  double total = 0;
  for (std::size_t i = 0; i < arrows.size(); ++i) total += span(i);
  const auto count = static_cast<double>(arrows.size());
  const double wanted = 2 * badge_half(tagging.type, std::to_string(trace.moves)).x + 5;
  const std::uint64_t every =
      tagging.arrangement.labels.any()
          ? 1
          : round_step(std::max(arrows.size() > many_steps ? count / badges_among_many : 1,
                                wanted * count / std::max(total, 1.0)));

  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < arrows.size(); ++i)
    if (trace.steps[i].number % every == 0 || trace.steps[i].number == 1 || i + 1 == arrows.size() ||
        trace.steps[i].number == trace.detour)
      order.push_back(i);
  // Short steps have the least choice.
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return std::round(span(i)); });

  // A line has its name once.
  std::vector<bool> is_first_visit;
  std::vector<bool> is_visited(tagging.arrangement.lines.all.size());
  for (const SceneTrace::Step& step : trace.steps) {
    const std::uint32_t line = tagging.arrangement.lines.line_of(step.arc);
    const bool is_solutions =
        trace.is_users && (tagging.arrangement.lines.all[line].traces & arc_role::solution) != 0;
    is_first_visit.push_back(!is_visited[line] && !is_solutions);
    is_visited[line] = true;
  }

  Tagger tagger(tagging, trace, clutter);
  std::vector<Tag> tags;
  for (const std::size_t i : order)
    if (std::optional<Tag> tag = tagger.tag(i, arrows[i], is_first_visit[i])) tags.push_back(std::move(*tag));
  std::ranges::sort(tags, {}, &Tag::step);
  return tags;
}

void draw_tag_name(Shapes& shapes, const Tagging& tagging, const Tag& tag, Owner owner) {
  Look look = letters(Ink::text, name_font(tagging));
  look.stroke = Ink::page;
  look.width = 3;
  add_lines(
      shapes, tag.name,
      tag.name_at - Point{0, look.font().line_height() * (static_cast<double>(tag.name.size()) - 1) / 2},
      look, owner);
}

}  // namespace decant
