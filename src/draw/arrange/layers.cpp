#include "draw/arrange/layers.hpp"

#include <array>

#include "draw/arrange/diagram.hpp"
#include "draw/layer_backdrop.hpp"
#include "layout/layered/layered.hpp"

namespace decant {
namespace {

constexpr double never = HUGE_VAL;
constexpr std::array label_wraps{340.0, 170.0, 110.0};
constexpr double widest_step_name = 150;
constexpr std::size_t steps_sampled = 500;
constexpr std::size_t lines_of_a_cut_label = 4;
constexpr double step_name_margins = 16;
constexpr double narrowest_rewrapped = 100;  // a narrower wrap would change nothing in such a label

// Beside a strip's labels.
constexpr double flank_margin = 10;
constexpr double flank_for_lines_back = 20;
constexpr double narrowest_flank = 26;

// How wide a label must be for rows to be preferred.
constexpr double wide_label = 48;
constexpr double wide_label_in_thin_graph = 90;
constexpr double wide_chief_label = 70;
constexpr double wide_compact_chief_label = 60;
constexpr std::size_t many_layers = 14;  // past which any compact label will do

constexpr double thin_states_to_a_layer = 1.5;
constexpr double least_spread_height = 20;
constexpr double tallest_strip_of_solution = 1.3;  // to the page's width
constexpr double step_share_of_pitch = 0.8;        // by which a solution's dots are sized

// How labels wind.
constexpr std::array winding_gaps{70.0, 40.0, 28.0};  // between layers, in order of preference
constexpr std::size_t most_lanes_to_a_line = 4;

// How dots wind: one strip shows the graph's shape best, so more are used only where they give far more room.
constexpr double one_strip_bonus = 2.5;
constexpr double least_strip_gain = 1.1;  // from more strips, to be worth trying still more
constexpr Point roomy_dots{30, 10};       // between layers, and between rows
constexpr std::size_t least_layers_to_a_strip = 6;
constexpr std::size_t most_strips = 400;
constexpr std::size_t least_rows_for_bands = 30;

double widest_name(const Brief& brief) {
  const Scene& scene = brief.scene;
  double widest = 0;
  for (std::size_t i = 0; i < std::min(scene.lead().steps.size(), steps_sampled); ++i)
    widest = std::max(
        widest, brief.style.type.text.width(scene.move_text(scene.arcs[scene.lead().steps[i].arc].move)));
  return std::min(widest, widest_step_name);
}

SpreadAims gaps_among_dots(bool down, bool winds) {
  return {.down = down,
          .layer_gap = {18, 130},
          .least_step_gap = 30,
          .row_gap = {winds ? 8.0 : 2.0, 22},
          .rim = 8,
          .end_room = 10,
          .turn_room = 24};
}

/// The gaps that suit one way of labelling.
SpreadAims gaps_for(const Brief& brief, const Labels& labels, bool down, bool winds) {
  SpreadAims aims = gaps_among_dots(down, winds);
  if (labels.any()) {
    const Point half = labels.largest().half;
    const double margin = winds && !brief.scene.only_best ? flank_for_lines_back : flank_margin;
    aims.layer_gap.least = labels.compact ? 20 : 22;
    aims.least_step_gap = labels.compact ? 27 : 38;
    aims.spine_gap = down ? 20 : 16;
    aims.least_flank = std::max((down ? half.x : half.y) + margin, narrowest_flank);
    aims.end_room = 7;
    aims.turn_room = 34;
  }
  if (labels.all) {
    aims.layer_gap.most = 96;
    aims.row_gap.least = labels.compact ? 6.5 : 9;
    aims.row_gap.most = winds ? 14 : down ? 76 : 34;
    aims.spine_gap = labels.compact ? 24 : 20;
  }
  if (down) {
    aims.layer_gap.most = 48;
    aims.end_room = 14;
  } else if (winds) {
    aims.layer_gap.most = 200;
  } else {
    aims.layer_gap.most = std::max(aims.layer_gap.most, widest_name(brief) + step_name_margins);
  }
  return aims;
}

/// For lines too many to follow: labels as many states as fit.
class Spreader {
 public:
  Spreader(const Brief& brief, Direction direction)
      : brief_(brief),
        scene_(brief.scene),
        room_(brief.room),
        direction_(direction),
        lines_(gather_lines(scene_, Sharing::always)),
        sizes_{measure_states(scene_, {}), measure_lines(scene_, lines_, {}, brief.style.type)},
        layering_(layer_by_rank(sizes_, Lanes::none)) {}

  std::optional<Arrangement> choose() {
    std::optional<Spread> chosen;
    for (const Candidate& candidate : candidates())
      if (!chosen && (!candidate.style.only_chief || !brief_.must_label()))
        chosen = candidate.flow == Flow::winding ? wound(candidate) : in_one_strip(candidate);
    if (!chosen && brief_.must_label()) return {};
    if (!chosen) chosen = as_dots();

    Arrangement arrangement{std::move(lines_), std::move(labels_), {}, finish(sizes_, layering_, *chosen)};
    arrangement.labels.size_dots(
        scene_, chosen->spacing,
        layering_.size() > 1 ? chosen->layer_pitch * step_share_of_pitch : roomy_dots.x);
    arrangement.geometry.layers->pitch = chosen->layer_pitch;
    arrangement.has_axes = has_axes();
    if (arrangement.has_axes) add_axis_room(arrangement.geometry);
    return arrangement;
  }

 private:
  struct Candidate {
    Flow flow;
    LabelStyle style;
    double narrowest = 0;  // it is passed over for labels narrower than this
  };

  // In order of preference. Rows suit wide labels, and a thin graph reads well when it winds like text.
  std::vector<Candidate> candidates() const {
    if (brief_.labelling == Labelling::none) return {};
    const bool is_thin = static_cast<double>(layering_.nodes()) <
                         thin_states_to_a_layer * static_cast<double>(layering_.size());
    const LabelStyle compact{.compact = true};
    const LabelStyle cut{.compact = true, .most_lines = lines_of_a_cut_label};
    const LabelStyle chief{.only_chief = true};
    const LabelStyle compact_chief{.compact = true, .only_chief = true};
    const double cutting = has_outliers() && !brief_.must_label() ? 0 : never;
    using enum Flow;
    if (direction_ == Direction::down)
      return {{down, {}}, {down, compact}, {down, cut, cutting}, {down, chief}, {down, compact_chief}};
    std::vector<Candidate> all{{across, {}},
                               {down, {}, is_thin ? wide_label_in_thin_graph : wide_label},
                               {winding, {}, is_thin ? 0 : never},
                               {across, compact},
                               {down, compact, layering_.size() > many_layers ? 0 : wide_label},
                               {winding, {}},
                               {winding, compact},
                               {across, cut, cutting},
                               {down, cut, cutting},
                               {across, chief},
                               {across, compact_chief},
                               {down, chief, wide_chief_label},
                               {down, compact_chief, wide_compact_chief_label},
                               {winding, compact_chief, scene_.follows_solution ? 0 : never}};
    if (direction_ == Direction::right)
      std::erase_if(all, [](const Candidate& candidate) { return candidate.flow == down; });
    return all;
  }

  /// Whether a few labels are far longer than the rest, which should not become dots for their sake.
  bool has_outliers() const {
    constexpr std::size_t times_the_mean = 4;
    std::size_t total = 0;
    std::size_t longest = 0;
    for (const SceneState& state : scene_.states) {
      total += state.label.size();
      longest = std::max(longest, state.label.size());
    }
    return longest * scene_.states.size() > times_the_mean * total;
  }

  bool has_axes() const { return wants_axes(scene_, layering_.size()); }

  bool label(const Candidate& candidate, double wrap) {
    if (candidate.narrowest == never) return false;
    LabelStyle style = brief_.as_asked(candidate.style);
    style.wrap = wrap;
    std::optional<Labels> labels = label_states(scene_, brief_.style.type, style, room_.area());
    if (!labels || 2 * labels->largest().half.x < candidate.narrowest) return false;
    labels_ = std::move(*labels);
    sizes_.states = measure_states(scene_, labels_);
    return true;
  }

  SpreadAims aims_of(bool down, std::size_t per_strip, double height) const {
    const bool winds = per_strip < layering_.size();
    SpreadAims aims = gaps_for(brief_, labels_, down, winds);
    aims.per_strip = per_strip;
    aims.room = Point{room_.width, height} - (has_axes() ? axis_room(down, winds) : Point{});
    aims.room.y = std::max(aims.room.y, least_spread_height);
    aims.strip_gap = has_axes() ? strip_axis_room : 0;
    // A page that had to grow for its labels grows no more than it must.
    aims.fills = height <= room_.height || down || !labels_.all;
    return aims;
  }

  std::optional<Spread> attempt(bool down, std::size_t per_strip, double tallest) const {
    for (const double height : {room_.height, tallest})
      if (auto fitted = spread(sizes_, layering_, aims_of(down, per_strip, height))) return fitted;
    return {};
  }

  std::optional<Spread> in_one_strip(const Candidate& candidate) {
    const bool down = candidate.flow == Flow::down;
    double tallest = room_.tallest;
    if (scene_.follows_solution) tallest = std::min(tallest, room_.width * tallest_strip_of_solution);
    // Compact labels are better than a taller page.
    if (!down && !candidate.style.compact) tallest = room_.height;
    // Among dots, a wide label would take the room that shows the graph's shape.
    const bool spares_width = candidate.style.only_chief && !down;
    for (const double wrap : std::span(label_wraps).subspan(spares_width ? 1 : 0)) {
      if (!label(candidate, wrap)) break;
      if (auto fitted = attempt(down, layering_.size(), tallest)) return fitted;
      if (2 * labels_.largest().half.x < narrowest_rewrapped) break;
    }
    return {};
  }

  // Lines that skip layers follow the strips round every bend, so there must be few.
  std::optional<Spread> wound(const Candidate& candidate) {
    if (!label(candidate, widest_step_name)) return {};
    if (count_lanes(sizes_, layering_.layer_of) > most_lanes_to_a_line * sizes_.lines.size() &&
        !scene_.follows_solution)
      return {};
    const SpreadAims gaps = gaps_for(brief_, labels_, false, true);
    const double length = room_.width - 2 * (gaps.turn_room + gaps.end_room);
    for (const double gap : winding_gaps) {
      const auto most = static_cast<std::size_t>((length + gap) / (2 * labels_.largest().half.x + gap));
      if (most < 2 || most >= layering_.size()) continue;
      const std::size_t strips = (layering_.size() + most - 1) / most;
      if (auto fitted = attempt(false, (layering_.size() + strips - 1) / strips, room_.tallest))
        return fitted;
    }
    return {};
  }

  // Dots too close to tell apart show their colours only in bands, which lie alike on both sides of the
  // spine.
  void sort_by_tint() {
    const auto tint_of = [&](std::uint32_t state) { return scene_.states[state].tint; };
    for (std::size_t layer = 0; layer < layering_.size(); ++layer) {
      const std::span<std::uint32_t> states = layering_[layer];
      if (states.size() < least_rows_for_bands) continue;
      const std::size_t spine = layering_.has_spine(layer) ? layering_.row_of[layering_.spines[layer]] : 0;
      std::ranges::stable_sort(states.first(spine), std::greater(), tint_of);
      std::ranges::stable_sort(states.subspan(layering_.has_spine(layer) ? spine + 1 : 0), {}, tint_of);
      layering_.number_rows(layer);
    }
  }

  Spread as_dots() {
    labels_ = {};
    sizes_.states = measure_states(scene_, labels_);
    if (scene_.colouring.use >= Colouring::among_dots) sort_by_tint();
    const bool down = direction_ == Direction::down;
    std::optional<Spread> best;
    double best_room = 0;
    double last_room = 0;
    for (std::size_t strips = 1;
         strips == 1 ||
         (!down && strips * least_layers_to_a_strip < layering_.size() && strips < most_strips);
         strips += 1 + strips / 3) {
      SpreadAims aims =
          aims_of(down, (layering_.size() + strips - 1) / strips, strips == 1 ? room_.height : room_.tallest);
      aims.squeezes = true;
      Spread next = *spread(sizes_, layering_, aims);
      const double room = std::min({next.layer_pitch / roomy_dots.x, next.spacing / roomy_dots.y, 1.0}) *
                          (strips == 1 ? one_strip_bonus : 1);
      if (strips > 2 && room <= last_room * least_strip_gain) break;
      last_room = room;
      if (best && room <= best_room) continue;
      best = std::move(next);
      best_room = room;
    }
    return std::move(*best);
  }

  const Brief& brief_;
  const Scene& scene_;
  const Room& room_;
  Direction direction_;
  Lines lines_;
  Labels labels_;
  Sizes sizes_;  // with `labels_`
  Layering layering_;
};

}  // namespace

std::optional<Arrangement> spread_evenly(const Brief& brief, Direction direction) {
  return Spreader(brief, direction).choose();
}

std::optional<Arrangement> in_layers(const Brief& brief, Direction direction, bool may_name) {
  DiagramAims aims{.naming = Naming::names,
                   .by_rank = true,
                   .insists = brief.labelling == Labelling::all,
                   .direction = direction};
  if (may_name && brief.may_name())
    if (auto named = as_diagram(brief, aims); named || aims.insists) return named;
  aims.naming = Naming::costs;
  if (brief.scene.weighted && brief.may_name())
    if (auto priced = as_diagram(brief, aims)) return priced;
  aims.naming = Naming::nothing;
  if (auto unnamed = as_diagram(brief, aims)) return unnamed;
  if (auto evenly = spread_evenly(brief, direction)) return evenly;
  aims.insists = true;
  return as_diagram(brief, aims);
}

}  // namespace decant
