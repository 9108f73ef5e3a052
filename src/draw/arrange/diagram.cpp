#include "draw/arrange/diagram.hpp"

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/arrange/fitter.hpp"
#include "layout/layered/rank.hpp"

namespace decant {
namespace {

// A graph that is not small is read as a diagram only within these.
constexpr std::size_t most_transitions = 800;
constexpr std::size_t most_states = 160;
constexpr double most_pairs_to_a_state = 2.6;
constexpr double most_crossings_to_a_line = 0.45;
constexpr double most_crossings_for_costs = 1;  // which decide the answer, so are worth more
constexpr double tallest_diagram = 4000;

/// How narrowly text is wrapped, and what that counts against a choice.
struct Wraps {
  double label, name, cost;
};
constexpr std::array<Wraps, 5> wraps{
    {{440, 330, 1}, {440, 190, 1.03}, {440, 110, 1.12}, {250, 110, 1.5}, {140, 110, 1.9}}};
constexpr double least_radius = 13;
constexpr double label_margins = 20;

constexpr std::array narrowings{0.9, 0.7, 0.45, 0.2};  // of the width, which lanes need some of too
constexpr std::size_t most_lines_narrowed = 150;

bool is_sparse(const Scene& scene, const Lines& lines) {
  double pairs = 0;
  for (const Line& line : lines.all) pairs += line.listed || line.from == line.to ? 0 : line.twin ? 0.5 : 1;
  return pairs <= most_pairs_to_a_state * static_cast<double>(scene.states.size());
}

double total_width(const Sizes& sizes) {
  double total = 0;
  for (const StateSize& state : sizes.states) total += state.outline.half.x;
  for (const LineSize& line : sizes.lines) total += line.name.x;
  return total;
}

/// Only those that differ.
std::vector<Variant> variants_of(const Brief& brief, const Lines& lines, Naming naming, double widest) {
  std::vector<Variant> variants;
  for (const Wraps& each : std::span(wraps).first(lines.all.size() > most_transitions ? 1 : wraps.size())) {
    const LabelStyle labels{.wrap = std::min(each.label, widest - label_margins),
                            .least_radius = least_radius,
                            .grows_for_ends = true};
    Measured next = measure_in_full(brief, lines, labels,
                                    naming != Naming::nothing
                                        ? std::optional(NameStyle{each.name, naming == Naming::costs})
                                        : std::nullopt);
    if (variants.empty() || total_width(next.sizes) < total_width(variants.back().measured.sizes))
      variants.push_back({std::move(next), each.cost});
  }
  return variants;
}

const Sizes& usual_sizes(const std::vector<Variant>& variants) {
  return variants[(variants.size() - 1) / 2].measured.sizes;
}

/// Offers the best free ranking, and then narrower ones for as long as the page needs them.
void offer_rankings(const Brief& brief, const DiagramAims& aims, const std::vector<Variant>& variants,
                    double widest, double most_crossings, Fitter& fitter) {
  const auto offer = [&](const Sizes& sizes, double breadth, double most_breadth) {
    const Layering layering = search(sizes, brief.style.spacing, {breadth, most_breadth, most_crossings});
    const bool reads = static_cast<double>(layering.crossings) <= most_crossings;
    if (reads) fitter.offer(layering);
    return reads;
  };
  const Sizes& usual = usual_sizes(variants);
  const double width = brief.room.width;
  const bool may_run_down = aims.direction != Direction::right;
  const double breadth = may_run_down ? std::min(widest, std::max(natural_width(usual), width)) : HUGE_VAL;
  if (!offer(usual, breadth, HUGE_VAL) || !may_run_down || usual.lines.size() > most_lines_narrowed) return;

  // In a view of the best ways, a layer is a distance, which is worth a wider page.
  const bool keeps_distances = brief.scene.only_best;
  const auto narrow = [&](const Sizes& sizes, double most) { offer(sizes, most, most); };
  if (fitter.width() > width && fitter.width() < HUGE_VAL && breadth <= width && !keeps_distances)
    narrow(usual, width * narrowings.front());
  for (const double share : narrowings)
    if (fitter.width() == HUGE_VAL || (fitter.width() > widest && share == narrowings.front()))
      narrow(variants.back().measured.sizes, widest * share);
}

}  // namespace

std::optional<Arrangement> as_diagram(const Brief& brief, const DiagramAims& aims) {
  constexpr std::string_view way_round = "draw part with --view, --focus or --depth";
  const Scene& scene = brief.scene;
  const Room& room = brief.room;
  if (!aims.insists && (scene.arcs.size() > most_transitions || scene.states.size() > most_states)) return {};
  if (std::max(scene.arcs.size(), scene.states.size()) > limits::diagram_transitions)
    fail(Error::limit, "{} and {} are past the limit of {} for a figure that names them; {}",
         counted(scene.states.size(), "state"), counted(scene.arcs.size(), "transition"),
         grouped(limits::diagram_transitions), way_round);
  Lines lines = lines_to_follow(brief, aims.naming);
  if (aims.naming == Naming::names) choose_listed(scene, brief.style.type, true, lines);
  const bool must_read_well = !aims.insists && !is_small(scene, lines);
  if (must_read_well && !is_sparse(scene, lines)) return {};

  Point limit = room.utmost();
  if (!aims.insists) limit.x = aims.naming != Naming::nothing ? room.widest : room.width;
  if (must_read_well) limit.y = std::min(limit.y, std::max(tallest_diagram, room.tallest));
  const std::vector<Variant> variants = variants_of(brief, lines, aims.naming, limit.x);
  const Sizes& usual = usual_sizes(variants);
  if (count_lanes(usual, given_ranks(usual)) > limits::diagram_lanes)
    fail(Error::limit,
         "the lines of this graph pass its layers more than {} times, too many for a diagram; {}",
         grouped(limits::diagram_lanes), way_round);
  const auto drawn = static_cast<double>(std::ranges::count_if(usual.lines, &LineSize::joins_two));
  const double most_crossings =
      must_read_well
          ? (aims.naming == Naming::costs ? most_crossings_for_costs : most_crossings_to_a_line) * drawn
          : HUGE_VAL;

  Fitter fitter(brief, aims, variants, limit);
  if (!aims.by_rank) {
    offer_rankings(brief, aims, variants, std::min(limit.x, room.widest), most_crossings, fitter);
  } else if (const Layering layering = layer_by_rank(usual, Lanes::all);
             static_cast<double>(layering.crossings) <= most_crossings) {
    fitter.offer(layering);
  }
  return fitter.finish_best();
}

}  // namespace decant
