#include "draw/legend.hpp"

#include <array>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "draw/marks.hpp"
#include "draw/scale_bar.hpp"
#include "scene/names.hpp"

namespace decant {
namespace {

constexpr double row_height = legend_row_height;
constexpr double sample_length = 28;
constexpr double step_sample_length = 48;
constexpr double blank_sample_radius = 5.5;
constexpr double meaning_gap = 6;  // after its sample
constexpr double entry_gap = 20;
constexpr double widest_meaning = 320;
constexpr std::size_t most_note_lines = 8;

class Legend {
 public:
  Legend(const Explained& graph, const Typography& type, const Column& column, double top, double lowest)
      : graph_(graph),
        scene_(graph.scene),
        labels_(graph.arrangement.labels),
        used_(graph.used),
        type_(type),
        column_(column),
        lowest_(lowest),
        is_brief_(graph.arrangement.geometry.lines_apart),
        is_path_plain_(is_brief_ && scene_.names_goal && !scene_.lead().steps.empty() &&
                       scene_.traces.size() == 1 && !scene_.lead().is_users &&
                       scene_.lead().stem == scene_.lead().moves),
        keys_{
            .line_opacity = 1, .kinds = graph.pens.kinds, .slopes_tell_kinds = graph.pens.slopes_tell_kinds},
        next_{column.left, top + row_height / 2} {
    section_.top = top;
  }

  Section draw() {
    if (graph_.pens.tints) add_colouring();
    add_state("just found, still to expand", {.roles = {.frontier = true}, .is_new = true},
              [](const StateMarks& s) { return s.is_new && !s.roles.start; });
    for (const SceneTrace& trace : scene_.traces)
      if (!is_path_plain_ && !trace.steps.empty()) add_steps(trace);
    add_states();
    if (!is_brief_ && graph_.pens.kinds == Pens::styled && next_.y < section_.top + row_height) end_row();
    if (graph_.pens.kinds == Pens::styled) add_kinds();
    if (!is_brief_) add_directions();
    add_loop_sign();
    end_row();
    add_notes();
    return section_.shapes.empty() ? Section{} : std::move(section_);
  }

 private:
  /// `sample` draws from the given point rightward.
  void add(double width, std::string_view meaning, const std::function<void(Point)>& sample) {
    const Look look = letters(Ink::text, type_.text, Anchor::start);
    const std::vector<std::string> lines =
        wrap(look.font(), meaning, {std::min(column_.width - width - meaning_gap, widest_meaning), 1});
    const double total = width + meaning_gap + look.font().width(lines);
    if (next_.x + total > column_.left + column_.width) end_row();
    if (next_.y + row_height / 2 > lowest_) return;
    sample(next_);
    add_lines(section_.shapes, lines, next_ + Point{width + meaning_gap, 0}, look);
    next_.x += total + entry_gap;
  }

  void end_row() {
    if (next_.x > column_.left) next_ = {column_.left, next_.y + row_height + std::exchange(row_drop_, 0)};
  }

  void add_line(std::string_view meaning, const Look& look) {
    add(sample_length, meaning, [&](Point at) {
      section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}), look});
    });
  }

  void add_step(std::string_view meaning, ArcRoles traces, std::size_t number, Badge badge) {
    add(step_sample_length, fmt::format("{}{}", meaning, used_.all_numbered ? "" : " (some are numbered)"),
        [&](Point at) {
          draw_step(section_.shapes, Path::line(at, at + Point{step_sample_length, 0}),
                    labels_.has_beads ? keys_.step_width : graph_.pens.step_width, traces,
                    labels_.has_beads ? StepEnds::headed : StepEnds::joined);
          draw_badge(section_.shapes, type_, at + Point{19, 0}, std::to_string(number), badge);
        });
  }

  void add_steps(const SceneTrace& trace) {
    if (trace.is_users) {
      add_step("step of the trace", arc_role::trace, trace.detour == 1 && trace.moves > 1 ? 2 : 1,
               Badge::trace);
      if (std::ranges::none_of(trace.steps, [&](const auto& step) { return step.number == trace.detour; }))
        return;
      const std::string number = std::to_string(*trace.detour);
      const double half = badge_half(type_, number).x + 3;
      return add(2 * half, "first detour", [&](Point at) {
        draw_badge(section_.shapes, type_, at + Point{half, 0}, number, Badge::detour);
      });
    }
    if (trace.stem > 0) add_step("solution step", arc_role::solution, 1, Badge::solution);
    if (trace.stem < trace.moves)
      add_step("step of the loop", arc_role::solution | arc_role::loop, trace.stem + 1, Badge::solution);
    if (used_.bars)
      add(sample_length, "step with no move straight back", [&](Point at) {
        draw_step(section_.shapes, Path::line(at, at + Point{sample_length, 0}), 3, arc_role::solution,
                  StepEnds::barred);
      });
  }

  void add_colouring() {
    const Colouring& colouring = scene_.colouring;
    const Look bold = letters(Ink::text, type_.text.in_bold(), Anchor::start);
    const std::vector<std::string> title = wrap(bold.font(), colouring.title, {column_.width, 1});
    add_lines(section_.shapes, title, next_, bold);
    next_.x += bold.font().width(title) + 12;
    if (colouring.scale) {
      if (next_.x + scale_bar_width > column_.left + column_.width) end_row();
      const double width = std::min(scale_bar_width, column_.width);
      draw_scale_bar(section_.shapes, *colouring.scale, type_, next_, width, labels_.all);
      next_.x += width + entry_gap;
      row_drop_ = scale_bar_drop;
    }
    const Label blank{{}, Outline{}.grown(blank_sample_radius)};
    Labels labels;
    labels.dot = 3.6;
    for (const Colouring::Key& key : colouring.keys) {
      const StateMarks marks{
          .roles = {},
          .trap = key.tint == tint::blank && colouring.tells_traps && graph_.pens.marks_forms,
          .tint = key.tint};
      const std::string count = labels_.all ? "" : fmt::format(" ({})", grouped(key.states));
      add(2 * blank_sample_radius, key.name + count, [&](Point at) {
        if (labels_.all || labels_.dot >= least_dot_with_form)
          return draw_state(section_.shapes, at + Point{blank_sample_radius, 0}, marks, labels,
                            labels_.all ? &blank : nullptr);
        section_.shapes.push_back({Rect{Box::around(at + Point{blank_sample_radius, 0}, {5, 5}), 1.5},
                                   paint(strong_ink(key.tint))});
      });
    }
    end_row();
  }

  /// Adds a mark if any state shows it.
  template <class Test>
  void add_state(std::string_view meaning, StateMarks marks, Test shows) {
    const auto found = std::ranges::find_if(scene_.states, [&](const SceneState& state) {
      return !state.is_hidden && shows(graph_.pens.marks(state));
    });
    if (found == scene_.states.end()) return;
    const Label blank =
        scene_.pictures.empty()
            ? Label{{}, Outline{}.grown(blank_sample_radius)}
            : Label{.lines = {}, .outline = Outline{{2, 2}, 0.5}.grown(picture_frame + 1), .picture = 1};
    const Label* label =
        labels_.of(static_cast<std::size_t>(found - scene_.states.begin())) != nullptr ? &blank : nullptr;
    if (graph_.pens.tints_traces && (label != nullptr || marks.stands_out())) marks.tint = tint::blank;
    marks.is_accented = graph_.pens.accents_outlines;
    Labels labels;
    labels.dot = labels_.dot < least_dot_with_form ? 1.9 : 3.4;
    labels.compact = marks.roles.goal;
    const double half = labels.extent(marks, label).half.x + 0.5;
    add(2 * half, meaning, [&](Point at) {
      draw_state(section_.shapes, at + Point{half, 0}, marks, labels, label);
    });
  }

  void add_states() {
    const bool marks_ties = graph_.pens.marks_ties;
    const auto is_plain = [&](const StateMarks& s) { return !s.stands_out() && !s.tie; };
    const auto starts =
        std::ranges::count_if(scene_.states, [](const StateMarks& s) { return s.roles.start; });
    if (!is_path_plain_ || starts > 1)
      add_state("start", {.roles = {.start = true}}, [](const StateMarks& s) { return s.roles.start; });
    if (!is_path_plain_ && labels_.has_beads)
      add_state("on the solution", {.roles = {.solution = true}},
                [](const StateMarks& s) { return s.roles.solution && !s.roles.start; });
    if (labels_.has_beads)
      add_state("on the trace", {.roles = {.trace = true}},
                [](const StateMarks& s) { return s.roles.trace && !s.roles.solution && !s.roles.start; });
    const auto is_reached = [](const StateMarks& s) {
      return s.roles.goal && s.roles.solution && !s.roles.start;
    };
    const bool reached = std::ranges::any_of(scene_.states, is_reached);
    const bool others = std::ranges::any_of(
        scene_.states, [](const StateMarks& s) { return s.roles.goal && !s.roles.solution; });
    if (!is_path_plain_ || others)
      add_state(!scene_.goal_mark.empty() ? scene_.goal_mark
                : others                  ? "goal reached"
                                          : "goal",
                {.roles = {.goal = true, .solution = true}}, is_reached);
    if (scene_.goal_mark.empty() || !reached)
      add_state(!scene_.goal_mark.empty() ? scene_.goal_mark
                : reached                 ? "other goal"
                                          : "goal",
                {.roles = {.goal = true}},
                [&](const StateMarks& s) { return s.roles.goal && !is_reached(s); });
    add_state("in focus", {.roles = {}, .focus = true},
              [](const StateMarks& s) { return s.focus && !s.roles.start && !s.roles.solution; });
    if (used_.ties || (marks_ties && std::ranges::any_of(scene_.states, &SceneState::tie)))
      add(sample_length, scene_.weighted ? "equally cheap" : "equally short", [&](Point at) {
        if (used_.ties)
          section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}),
                                     is_brief_ ? keys_.tie_line() : keys_.tie_band()});
        if (std::ranges::any_of(scene_.states, &SceneState::tie))
          draw_state(section_.shapes, at + Point{sample_length / 2, 0}, {.roles = {}, .tie = true}, {},
                     nullptr);
      });
    if (!is_brief_ && !graph_.pens.tints)
      add_state("other state", {}, [&](const StateMarks& s) {
        return is_plain(s) && !s.trap && !s.dead_end && !s.roles.frontier && !s.roles.goal;
      });
    if (!graph_.pens.tints || !scene_.colouring.tells_traps)
      add_state("trap: reaches no goal", {.roles = {}, .trap = true},
                [&](const StateMarks& s) { return is_plain(s) && s.trap && !s.dead_end; });
    const auto is_dead_trap = [&](const StateMarks& s) { return s.dead_end && s.trap && is_plain(s); };
    const auto is_dead_end = [](const StateMarks& s) { return s.dead_end && !s.roles.goal; };
    const bool has_dead_ends = std::ranges::any_of(scene_.states, is_dead_end);
    add_state(
        has_dead_ends ? "dead end" : "no move out",
        {.roles = {}, .dead_end = true, .trap = std::ranges::any_of(scene_.states, is_dead_trap)},
        [&](const StateMarks& s) { return has_dead_ends ? is_dead_end(s) : s.dead_end && !is_path_plain_; });
    add_state("frontier: not explored", {.roles = {.frontier = true}},
              [](const StateMarks& s) { return s.roles.frontier && !s.is_new; });
  }

  std::string name_of(std::uint8_t kind) const {
    const std::string& name = scene_.kinds.names[kind];
    const bool is_alone = used_.kinds.count() == 1;
    // A line is also plain where it stands for moves of several kinds.
    if (kind != plain_kind || (!name.empty() && scene_.kinds.names.front().empty())) return name;
    return !scene_.kinds.has_plain ? "several moves" : is_alone ? "move" : "other move";
  }

  void add_slopes(const Grid& grid) {
    const std::array directions{grid.along_x, grid.along_y, grid.along_y - grid.along_x};
    for (std::size_t i = 0; i < scene_.lattice->slopes.size(); ++i) {
      const Point half = unit(directions[i]) * (directions[i].y == 0 ? 11 : 8);
      add(2 * std::abs(half.x), scene_.lattice->slopes[i], [&](Point at) {
        const Point centre = at + Point{std::abs(half.x), 0};
        section_.shapes.push_back({Path::line(centre - half, centre + half), keys_.line(plain_kind)});
      });
    }
  }

  void add_kinds() {
    const std::optional<LatticeGuides>& lattice = graph_.arrangement.geometry.lattice;
    if (lattice && !scene_.lattice->slopes.empty() && used_.kinds.count() == 1 && used_.kinds[plain_kind])
      return add_slopes(lattice->grid);
    for (std::uint8_t kind = 0; kind <= plain_kind; ++kind)
      if (used_.kinds[kind] && name_of(kind) != "move") add_line(name_of(kind), keys_.line(kind));
    if (!used_.two_tone) return;
    const std::uint8_t there = used_.two_tone->first;
    const std::uint8_t back = used_.two_tone->second;
    add(40, fmt::format("{} one way, {} back", name_of(there), name_of(back)), [&](Point at) {
      section_.shapes.push_back({Path::line(at, at + Point{20, 0}), keys_.line(back)});
      section_.shapes.push_back({Path::line(at + Point{20, 0}, at + Point{40, 0}), keys_.line(there)});
    });
  }

  void add_directions() {
    const bool has_rails =
        std::ranges::count(graph_.arrangement.geometry.routes, Route::feeder, &Route::manner) > 0;
    if (used_.one_way || has_rails) {
      add(sample_length, scene_.has_ways_back ? "one-way move" : "direction of the move", [&](Point at) {
        section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}), pen(Ink::muted, 1.1)});
        section_.shapes.push_back({Arrowhead{at + Point{18, 0}, {1, 0}, 7}, paint(Ink::muted)});
      });
      if (used_.both_ways && !used_.headless_one_way)
        add_line("no arrowhead: both ways", pen(Ink::muted, 1.1));
    }
    if (used_.loops && graph_.pens.marks_forms)
      add(14, "move that changes nothing", [&](Point at) {
        const Path loop = Path(at).curve_to(at + Point{18, -14}, at + Point{18, 14}, at);
        section_.shapes.push_back({loop, pen(Ink::muted, 1.1)});
      });
    if (used_.faint) add_line("move that gets no farther from the start", pen(Ink::divider, 1.3));
  }

  void add_loop_sign() {
    if (std::ranges::any_of(graph_.arrangement.lines.all,
                            [](const Line& line) { return line.listed && line.from == line.to; }))
      add(8, "move that stays in its state", [&](Point at) {
        draw_loop_sign(section_.shapes, at + Point{4, 0});
      });
  }

  void add_notes() {
    std::vector<std::string> notes = legend_notes(graph_);
    const Look look = letters(Ink::muted, type_.text, Anchor::start);
    const auto lines = [&] {
      return wrap(look.font(), join(notes, " "),
                  {.width = column_.width, .most_lines = most_note_lines, .is_prose = true});
    };
    while (!notes.empty() &&
           next_.y + look.font().line_height() * (static_cast<double>(lines().size()) - 0.5) > lowest_)
      notes.pop_back();
    const double height = add_lines(section_.shapes, lines(), next_ - Point{0, 1}, look);
    section_.bottom = next_.y - row_height / 2 + (notes.empty() ? 0 : height + 3);
  }

  const Explained& graph_;
  const Scene& scene_;
  const Labels& labels_;
  const MarksUsed& used_;
  const Typography& type_;
  const Column& column_;
  double lowest_;
  bool is_brief_;       // lines that can be followed, with heads and numbers, explain themselves
  bool is_path_plain_;  // and so does the way to a goal that the reader knows
  Pens keys_;           // samples are drawn at full weight, however thin the graph's lines are
  Section section_;
  Point next_;
  double row_drop_ = 0;  // what this row needs below the usual
};

}  // namespace

Section draw_legend(const Explained& graph, const Typography& type, const Column& column, double top,
                    double lowest) {
  return Legend(graph, type, column, top, lowest).draw();
}

}  // namespace decant
