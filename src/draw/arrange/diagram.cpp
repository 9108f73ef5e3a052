#include "draw/arrange/diagram.hpp"

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/layer_backdrop.hpp"
#include "layout/layered/layered.hpp"
#include "layout/layered/rank.hpp"

namespace decant {
namespace {

// A graph that is not small is read as a diagram only within these.
constexpr std::size_t most_transitions = 800;
constexpr std::size_t most_states = 160;
constexpr double most_pairs_to_a_state = 2.6;
constexpr double most_crossings_to_a_line = 0.45;
constexpr double tallest = 4000;

/// How narrowly text is wrapped, and what that counts against a choice.
struct Wraps {
  double label, name, factor;
};
constexpr std::array<Wraps, 5> wraps{
    {{440, 330, 1}, {440, 190, 1.03}, {440, 110, 1.12}, {250, 110, 1.5}, {140, 110, 1.9}}};

// What else counts against a choice, as a factor on its area.
constexpr double widening_cost = 1.15;
constexpr double widening_power = 1.6;  // a wide page is shrunk to fit a document
constexpr double outsize_cost = 1.7;    // and more, past the widest page
constexpr double crossing_cost = 2;     // for a crossing to each line
constexpr double bent_spine_cost = 1.15;
constexpr double across_cost = 1.9;  // names stand more neatly beside upright lines
constexpr double winding_cost = 1.35;
constexpr double chrome_height = 400;  // so that small figures differ less

constexpr double rounding_slack =
    6;  // positions are whole pixels, so a full layer may come out a little wider
constexpr double least_radius = 13;
constexpr double airy_share = 0.6;  // of the page's width: a figure that needs less keeps wider distances
constexpr std::array narrowings{0.9, 0.7, 0.45};  // of the width, which lanes need some of too
constexpr double breathing = 1.1;                 // a widened page is this much more than the least
constexpr double winding_length = 1.4;            // in pages: a shorter strip does not wind
constexpr std::size_t least_layers_to_wind = 11;
constexpr double wordy_breathing = 1.15;  // or lines would snake round the wide names
constexpr double thin_share =
    0.3;  // of the page's width: a strip that winds is no broader, and nor is one of its layers
constexpr std::size_t most_drafts = 4;
constexpr std::size_t most_lines_for_drafts = 150;

struct Candidate {
  std::size_t variant;
  Flow flow;
  Point size;  // the least possible, or the draft's once there is one
  double factor;
};

/// The width of a figure of pleasing proportions that holds this much text.
double natural_width(const Sizes& sizes) {
  constexpr double area_to_text = 4;
  double area = 0;
  for (const StateSize& state : sizes.states) area += 4 * state.outline.half.x * state.outline.half.y;
  for (const LineSize& line : sizes.lines) area += 4 * line.name.x * line.name.y;
  return std::sqrt(area_to_text * area);
}

bool is_bent(const Sizes& sizes, const Geometry& geometry) {
  return std::ranges::any_of(sizes.lines, [&](const LineSize& line) {
    const Point span = geometry.centres[line.to] - geometry.centres[line.from];
    return line.spine && std::min(std::abs(span.x), std::abs(span.y)) > 1;
  });
}

/// How much longer the lines are than the straight ways between their ends.
double detour_of(const Draft& draft) {
  double drawn = 1;
  double straight = 1;
  for (const Polyline& course : draft.courses) {
    drawn += length_of(course);
    if (!course.empty()) straight += length(course.back() - course.front());
  }
  return drawn / straight;
}

class Chooser {
 public:
  Chooser(const Brief& brief, const DiagramAims& aims, const Lines& lines)
      : brief_(brief), aims_(aims), spacing_(brief.style.spacing) {
    const Room& room = brief.room;
    const bool is_bounded = !aims.insists && !is_small(brief.scene, lines);
    limit_ = aims.insists ? room.utmost() : Point{aims.named ? room.widest : room.width, room.utmost().y};
    if (is_bounded) limit_.y = std::min(limit_.y, std::max(tallest, room.tallest));
    for (const Wraps& each : wraps) {
      Measured next = measure_in_full(
          brief, lines,
          {.wrap = std::min(each.label, limit_.x - 20), .least_radius = least_radius, .grows_for_ends = true},
          aims.named ? std::optional(NameStyle{each.name}) : std::nullopt);
      if (variants_.empty() || total_width(next.sizes) < total_width(variants_.back().sizes)) {
        variants_.push_back(std::move(next));
        factors_.push_back(each.factor);
      }
      if (lines.all.size() > most_transitions) break;
    }
    is_wordy_ = natural_width(variants_.front().sizes) > room.width;
    const auto drawn = std::ranges::count_if(variants_.front().sizes.lines, &LineSize::joins_two);
    most_crossings_ = is_bounded ? most_crossings_to_a_line * static_cast<double>(drawn) : HUGE_VAL;
  }

  std::optional<Arrangement> choose() {
    const Sizes& usual = variants_[(variants_.size() - 1) / 2].sizes;
    if (count_lanes(usual, given_ranks(usual)) > limits::diagram_lanes)
      fail(Error::limit,
           "the lines of this graph pass its layers more than {} times, too many for a diagram; draw part "
           "with --view, --focus or --depth",
           grouped(limits::diagram_lanes));
    if (aims_.by_rank) {
      consider(layer_by_rank(usual, Lanes::all));
    } else {
      search_ranks(usual);
    }
    if (!best_) return {};
    Measured& chosen = variants_[best_->variant];
    Arrangement& arrangement = chosen.arrangement;
    arrangement.geometry = finish(chosen.sizes, chosen_spacing_, std::move(draft_));
    arrangement.has_axes =
        aims_.by_rank && wants_axes(brief_.scene, arrangement.geometry.layers->layers.size());
    if (arrangement.has_axes) add_axis_room(arrangement.geometry);
    return std::move(arrangement);
  }

 private:
  void search_ranks(const Sizes& usual) {
    const Room& room = brief_.room;
    const double widest = std::min(limit_.x, room.widest);
    const bool may_run_down = aims_.direction != Direction::right;
    const double breadth =
        may_run_down ? std::min(widest, std::max(natural_width(usual), room.width)) : HUGE_VAL;
    if (!consider(search(usual, spacing_, {.breadth = breadth, .most_crossings = most_crossings_})) ||
        !may_run_down || usual.lines.size() > most_lines_for_drafts)
      return;
    // Moving states to later layers trades height for width.
    const auto narrow = [&](const Sizes& sizes, double most) {
      consider(search(sizes, spacing_, {most, most, most_crossings_}));
    };
    if (best_ && best_->size.x > room.width && breadth <= room.width)
      narrow(usual, room.width * narrowings.front());
    for (const double share : narrowings)
      if (!best_ || (best_->size.x > widest && share == narrowings.front()))
        narrow(variants_.back().sizes, widest * share);
  }

  static double total_width(const Sizes& sizes) {
    double total = 0;
    for (const StateSize& state : sizes.states) total += state.outline.half.x;
    for (const LineSize& line : sizes.lines) total += line.name.x;
    return total;
  }

  Point axes(Flow flow) const {
    return aims_.by_rank ? axis_room(flow == Flow::down, flow == Flow::winding) : Point{};
  }
  bool fits(Point size) const { return size.x <= limit_.x && size.y <= limit_.y; }

  double cost_of(const Candidate& candidate) const {
    const Room& room = brief_.room;
    const double widening = std::max(1.0, candidate.size.x / room.width);
    return (candidate.size.y + chrome_height) * std::pow(widening, is_wordy_ ? 1 : widening_power) *
           candidate.factor * (widening > 1 ? widening_cost : 1) *
           (candidate.size.x > room.widest ? outsize_cost : 1);
  }

  std::vector<Candidate> candidates(const Layering& layering) const {
    std::vector<Candidate> all;
    const double width = brief_.room.width;
    for (std::size_t variant = 0; variant < variants_.size(); ++variant) {
      const Sizes& sizes = variants_[variant].sizes;
      const double factor = factors_[variant] * (1 + crossing_cost * static_cast<double>(layering.crossings) /
                                                         static_cast<double>(sizes.lines.size() + 1));
      if (aims_.direction != Direction::right)
        all.push_back(
            {variant, Flow::down, least_size(sizes, layering, spacing_, true) + axes(Flow::down), factor});
      if (aims_.direction == Direction::down) continue;
      const Point across = least_size(sizes, layering, spacing_, false);
      all.push_back({variant, Flow::across, across + axes(Flow::across), factor * across_cost});
      const bool runs_too_far =
          across.x * breathing > (aims_.direction == Direction::right ? std::min(limit_.x, brief_.room.widest)
                                                                      : winding_length * width);
      const bool has_axes = aims_.by_rank && wants_axes(brief_.scene, layering.size());
      const auto layers = static_cast<double>(layering.size());
      const bool is_ribbon = across.y < thin_share * width && across.x / layers < thin_share * width &&
                             2 * layering.nodes() < 3 * layering.states;
      if (runs_too_far && is_ribbon && !has_axes &&
          (layering.size() >= least_layers_to_wind || aims_.direction == Direction::right))
        all.push_back({variant,
                       Flow::winding,
                       {width, across.y * across.x / width},
                       factor * winding_cost * (aims_.direction == Direction::right ? across_cost : 1)});
    }
    std::erase_if(all, [&](const Candidate& candidate) { return !fits(candidate.size); });
    std::ranges::stable_sort(all, {}, [&](const Candidate& candidate) { return cost_of(candidate); });
    return all;
  }

  DraftAims draft_aims(const Candidate& candidate) const {
    const Room& room = brief_.room;
    const double width =
        candidate.size.x <= room.width
            ? room.width
            : std::min(candidate.size.x * (is_wordy_ ? wordy_breathing : breathing),
                       candidate.size.x <= room.widest ? std::min(room.widest, limit_.x) : limit_.x);
    const Point free =
        Point{width - rounding_slack, std::min(candidate.size.y * 2, limit_.y)} - axes(candidate.flow);
    return {candidate.flow, {free.x, candidate.flow == Flow::winding ? HUGE_VAL : free.y}, aims_.by_rank};
  }

  /// Tells whether a layering has few enough crossings.
  bool consider(const Layering& layering) {
    if (static_cast<double>(layering.crossings) > most_crossings_) return false;
    std::size_t drafts = 0;
    for (Candidate& candidate : candidates(layering)) {
      const Sizes& sizes = variants_[candidate.variant].sizes;
      if (best_ && (cost_of(candidate) >= cost_of(*best_) ||
                    drafts >= (sizes.lines.size() > most_lines_for_drafts ? 1 : most_drafts)))
        break;
      const bool has_air = candidate.size.x < airy_share * brief_.room.width &&
                           candidate.size.y < std::min(airy_share * limit_.y, brief_.room.width);
      const Spacing spacing = has_air ? spacing_.airy() : spacing_;
      const Point least = candidate.size;
      Draft next = draft(sizes, layering, spacing, draft_aims(candidate));
      ++drafts;
      candidate.size = next.geometry.bounds.size() + axes(candidate.flow);
      if (candidate.flow != Flow::winding && is_bent(sizes, next.geometry))
        candidate.factor *= bent_spine_cost;
      if (!fits(candidate.size)) continue;
      candidate.factor *= detour_of(next);
      // Air is a gift, and must not count against the choice that has room for it.
      if (has_air) candidate.size.y = mix(least, candidate.size, 0.5).y;
      if (best_ && cost_of(candidate) >= cost_of(*best_)) continue;
      chosen_spacing_ = spacing;
      best_ = candidate;
      draft_ = std::move(next);
    }
    return true;
  }

  const Brief& brief_;
  const DiagramAims& aims_;
  const Spacing& spacing_;
  std::vector<Measured> variants_;  // from the widest wrap to the narrowest
  std::vector<double> factors_;
  bool is_wordy_ = false;  // so it would be shrunk in any case
  Spacing chosen_spacing_;
  Point limit_;
  double most_crossings_;
  std::optional<Candidate> best_;
  Draft draft_;
};

bool is_sparse(const Scene& scene, const Lines& lines) {
  double pairs = 0;
  for (const Line& line : lines.all) pairs += line.listed || line.from == line.to ? 0 : line.twin ? 0.5 : 1;
  return pairs <= most_pairs_to_a_state * static_cast<double>(scene.states.size());
}

}  // namespace

std::optional<Arrangement> as_diagram(const Brief& brief, const DiagramAims& aims) {
  const Scene& scene = brief.scene;
  if (!aims.insists && (scene.arcs.size() > most_transitions || scene.states.size() > most_states)) return {};
  if (std::max(scene.arcs.size(), scene.states.size()) > limits::diagram_transitions)
    fail(Error::limit,
         "{} and {} are past the limit of {} for a figure that names them; draw part with --view, --focus or "
         "--depth",
         counted(scene.states.size(), "state"), counted(scene.arcs.size(), "transition"),
         grouped(limits::diagram_transitions));
  Lines lines = lines_to_follow(brief, aims.named);
  if (aims.named) choose_listed(scene, brief.style.type, true, lines);
  if (!aims.insists && !is_small(scene, lines) && !is_sparse(scene, lines)) return {};
  return Chooser(brief, aims, lines).choose();
}

}  // namespace decant
