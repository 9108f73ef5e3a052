#include "draw/arrange/fitter.hpp"

#include <array>

#include "draw/layer_backdrop.hpp"

namespace decant {
namespace {

// What counts against a choice, as a factor on its height.
constexpr double widening_cost = 1.15;
constexpr double widening_power = 1.6;  // a wide page is shrunk to fit a document
constexpr double outsize_cost = 1.7;    // and more, past the widest page
constexpr double crossing_cost = 2;     // for a crossing to each line
constexpr double bend_cost = 0.3;       // for each in the spine
constexpr double across_cost = 1.9;     // names stand more neatly beside upright lines
constexpr double winding_cost = 1.35;
constexpr double chrome_height = 400;  // added to the height, so that small figures differ less

// As shares of the page's width.
constexpr double airy_share = 0.6;      // a figure that needs less keeps wider distances
constexpr double thin_share = 0.3;      // a strip that winds is no broader, nor is a layer longer
constexpr double winding_length = 1.4;  // a shorter strip does not wind
constexpr std::size_t least_layers_to_wind = 11;

constexpr double breathing = 1.15;    // past the least width, or lines would snake round the names
constexpr double unbending = 1.05;    // how much wider a second draft is, where the first bent the spine
constexpr double rounding_slack = 6;  // as positions are whole pixels
constexpr double most_stretch_along = 26;
constexpr double stretch_retreat = 0.7;
constexpr std::array stretches_across{4.0, 2.8, 2.0, 1.4};
constexpr std::size_t most_drafts = 4;
constexpr std::size_t most_lines_for_drafts = 150;

std::ptrdiff_t count_bends(const Sizes& sizes, const Geometry& geometry) {
  return std::ranges::count_if(sizes.lines, [&](const LineSize& line) {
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

}  // namespace

double natural_width(const Sizes& sizes) {
  constexpr double area_to_text = 4;
  double area = 0;
  for (const StateSize& state : sizes.states) area += 4 * state.outline.half.x * state.outline.half.y;
  for (const LineSize& line : sizes.lines) area += 4 * line.name.x * line.name.y;
  return std::sqrt(area_to_text * area);
}

Fitter::Fitter(const Brief& brief, const DiagramAims& aims, const std::vector<Variant>& variants, Point limit)
    : brief_(brief),
      room_(brief.room),
      aims_(aims),
      variants_(variants),
      limit_(limit),
      is_wordy_(natural_width(variants.front().measured.sizes) > room_.width) {}

Point Fitter::axes(Flow flow) const {
  return aims_.by_rank && flow != Flow::winding ? axis_room(flow == Flow::down, false) : Point{};
}

double Fitter::cost_of(const Candidate& candidate) const {
  const double widening = std::max(1.0, candidate.size.x / room_.width);
  return (candidate.size.y + chrome_height) * std::pow(widening, is_wordy_ ? 1 : widening_power) *
         candidate.factor * (widening > 1 ? widening_cost : 1) *
         (candidate.size.x > room_.widest ? outsize_cost : 1);
}

// `across` is its least size in one strip. Names would get in the way of the layers' numbers.
bool Fitter::may_wind(const Layering& layering, Point across) const {
  const bool must_run_right = aims_.direction == Direction::right;
  const double longest = must_run_right ? std::min(limit_.x, room_.widest) : winding_length * room_.width;
  const double layer_length = across.x / static_cast<double>(layering.size());
  const bool is_ribbon = std::max(across.y, layer_length) < thin_share * room_.width &&
                         2 * layering.nodes() < 3 * layering.states;
  const bool has_axes =
      aims_.by_rank && (layering.has_name_layers || wants_axes(brief_.scene, layering.size()));
  return is_ribbon && !has_axes && across.x * breathing > longest &&
         (must_run_right || layering.size() >= least_layers_to_wind);
}

std::vector<Fitter::Candidate> Fitter::candidates(const Layering& layering) const {
  std::vector<Candidate> all;
  const bool is_slide = room_.is_to_fill() && room_.width > room_.tallest;
  const double turning_cost =
      aims_.direction == Direction::either && !aims_.by_rank && !is_slide ? across_cost : 1;
  for (const Variant& variant : variants_) {
    const Sizes& sizes = variant.measured.sizes;
    const auto least = [&](bool down) { return least_size(sizes, layering, brief_.style.spacing, down); };
    const double factor = variant.cost * (1 + crossing_cost * static_cast<double>(layering.crossings) /
                                                  static_cast<double>(sizes.lines.size() + 1));
    if (aims_.direction != Direction::right)
      all.push_back({&variant, Flow::down, least(true) + axes(Flow::down), factor});
    if (aims_.direction == Direction::down) continue;
    const Point across = least(false);
    all.push_back({&variant, Flow::across, across + axes(Flow::across), factor * turning_cost});
    if (may_wind(layering, across))
      all.push_back(
          {&variant, Flow::winding, {room_.width, across.y * across.x / room_.width}, factor * winding_cost});
  }
  std::erase_if(all, [&](const Candidate& candidate) { return !fits(candidate.size); });
  std::ranges::stable_sort(all, {}, [&](const Candidate& candidate) { return cost_of(candidate); });
  return all;
}

// A draft keeps to the narrowest kind of page that it can: the usual, the widest, or any.
DraftAims Fitter::draft_aims(const Candidate& candidate) const {
  const double widest = candidate.size.x <= room_.widest ? std::min(room_.widest, limit_.x) : limit_.x;
  const double width =
      candidate.size.x <= room_.width ? room_.width : std::min(candidate.size.x * breathing, widest);
  const double height = candidate.flow == Flow::winding ? HUGE_VAL : std::min(2 * candidate.size.y, limit_.y);
  return {candidate.flow, Point{width - rounding_slack, height} - axes(candidate.flow), aims_.by_rank};
}

std::optional<Fitter::Drafted> Fitter::try_draft(const Layering& layering, Candidate candidate) const {
  const Sizes& sizes = candidate.variant->measured.sizes;
  const Point least = candidate.size;
  const bool has_air =
      least.x < airy_share * room_.width && least.y < std::min(airy_share * limit_.y, room_.width);
  const Spacing spacing = has_air ? brief_.style.spacing.airy() : brief_.style.spacing;
  Draft made = draft(sizes, layering, spacing, draft_aims(candidate));
  candidate.size = made.geometry.bounds.size() + axes(candidate.flow);
  if (!fits(candidate.size)) return {};
  const std::ptrdiff_t bends = candidate.flow == Flow::winding ? 0 : count_bends(sizes, made.geometry);
  candidate.factor *= detour_of(made) * (1 + bend_cost * static_cast<double>(bends));
  // Air must not count against the choice that has room for it.
  if (has_air) candidate.size.y = (least.y + candidate.size.y) / 2;
  return Drafted{candidate, spacing, std::move(made), bends > 0};
}

void Fitter::offer(const Layering& layering) {
  const std::size_t most =
      variants_.front().measured.sizes.lines.size() > most_lines_for_drafts ? 1 : most_drafts;
  const auto is_better = [&](const Candidate& candidate) {
    return !best_ || cost_of(candidate) < cost_of(best_->candidate);
  };
  const auto keep_if_better = [&](std::optional<Drafted> next) {
    if (!next || !is_better(next->candidate)) return;
    best_ = std::move(next);
    best_layering_ = layering;
  };
  std::size_t drafts = 0;
  for (const Candidate& candidate : candidates(layering)) {
    if (!is_better(candidate) || (best_ && drafts >= most)) break;
    ++drafts;
    std::optional<Drafted> next = try_draft(layering, candidate);
    if (!next) continue;
    Candidate wider = candidate;
    wider.size.x = next->candidate.size.x * unbending;
    const bool may_unbend =
        next->is_bent && candidate.flow == Flow::down && wider.size.x <= std::min(limit_.x, room_.widest);
    keep_if_better(std::move(next));
    if (may_unbend && is_better(wider)) keep_if_better(try_draft(layering, wider));
  }
}

// First across the flow, which makes the slants longer too, and then along it with what is left.
void Fitter::stretch() {
  const Candidate candidate = best_->candidate;
  const Sizes& sizes = candidate.variant->measured.sizes;
  if (sizes.lines.size() > most_lines_for_drafts) return;
  const Spacing usual = best_->spacing;
  const Point room = limit_ - axes(candidate.flow);
  const auto takes = [&](const Spacing& spacing) {
    Draft made = draft(sizes, best_layering_, spacing,
                       {candidate.flow, room - Point{rounding_slack, rounding_slack}, aims_.by_rank});
    if (!fits(made.geometry.bounds.size() + axes(candidate.flow)) ||
        (!best_->is_bent && count_bends(sizes, made.geometry) > 0))
      return false;
    best_->spacing = spacing;
    best_->draft = std::move(made);
    return true;
  };
  for (const double across : stretches_across)
    if (takes(usual.stretched(across, 0))) break;
  const Spacing broad = best_->spacing;
  const Point slack = room - best_->draft.geometry.bounds.size();
  const auto gaps =
      static_cast<double>(4 * std::max<std::size_t>(best_->draft.geometry.layers->layers.size() - 1, 1));
  double along = std::min(most_stretch_along, 2 * (candidate.flow == Flow::down ? slack.y : slack.x) / gaps);
  while (along >= 1 && !takes(broad.stretched(1, along))) along *= stretch_retreat;
}

std::optional<Arrangement> Fitter::finish_best() {
  if (!best_) return {};
  if (room_.is_to_fill() && best_->candidate.flow != Flow::winding) stretch();
  const Measured& chosen = best_->candidate.variant->measured;
  Arrangement arrangement = chosen.arrangement;
  arrangement.geometry = finish(chosen.sizes, best_->spacing, std::move(best_->draft));
  arrangement.has_axes =
      aims_.by_rank && wants_axes(brief_.scene, arrangement.geometry.layers->layers.size());
  if (arrangement.has_axes) add_axis_room(arrangement.geometry);
  return arrangement;
}

}  // namespace decant
