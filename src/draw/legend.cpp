#include "draw/legend.hpp"

#include <functional>

#include "base/text.hpp"
#include "draw/marks.hpp"

namespace decant {
namespace {

constexpr double row_height = 21;
constexpr double sample_length = 28;

class Legend {
 public:
  Legend(const Scene& scene, const Placement& placement, const MarksUsed& used, const Room& room, double top)
      : scene_(scene),
        placement_(placement),
        used_(used),
        room_(room),
        next_{room.left, top + row_height / 2} {
    section_.top = top;
    keys_.slopes_tell_kinds = placement.slopes_tell_kinds;
    keys_.line_opacity = 1;
  }

  Section draw() {
    add_steps();
    add_states();
    if (next_.y < section_.top + row_height) end_row();
    add_kinds();
    add_directions();
    end_row();
    add_notes();
    return std::move(section_);
  }

 private:
  /// `sample` draws from the given point rightward.
  void add(double width, std::string_view meaning, const std::function<void(Point)>& sample) {
    const Look look = letters(Ink::text, {11}, Anchor::start);
    const std::vector<std::string> lines =
        look.font().wrap(meaning, std::min(room_.width - width - 6, 260.0), 1);
    const double total = width + 6 + look.font().width(lines);
    if (next_.x + total > room_.left + room_.width) end_row();
    sample(next_);
    add_lines(section_.shapes, lines, next_ + Point{width + 6, 0}, look);
    next_.x += total + 20;
  }

  void end_row() {
    if (next_.x > room_.left) next_ = {room_.left, next_.y + row_height};
  }

  void add_line(std::string_view meaning, const Look& look) {
    add(sample_length, meaning, [&](Point at) {
      section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}), look});
    });
  }

  void add_steps() {
    if (scene_.steps.empty()) return;
    add(48, used_.all_numbered ? "solution step" : "solution step (some are numbered)", [&](Point at) {
      draw_step(section_.shapes, Path::line(at, at + Point{48, 0}), 3.4, false);
      draw_badge(section_.shapes, at + Point{19, 0}, 1);
    });
    if (used_.bars)
      add(sample_length, "step with no move straight back", [&](Point at) {
        draw_step(section_.shapes, Path::line(at, at + Point{sample_length, 0}), 3, true);
      });
  }

  /// Adds a mark if any state shows it.
  template <class Test>
  void add_state(std::string_view meaning, const StateMarks& marks, Test shows) {
    const auto found = std::ranges::find_if(scene_.states, shows);
    if (found == scene_.states.end()) return;
    const bool labelled = placement_.labels.has(static_cast<std::size_t>(found - scene_.states.begin()));
    Labels labels;
    labels.dot = placement_.labels.dot < 2 ? 1.9 : 3.4;
    labels.box = {{5.5, 5.5}, 5.5};
    labels.compact = marks.roles.goal;
    const double half = labels.extent(marks, labelled).half.x + 0.5;
    add(2 * half, meaning, [&](Point at) {
      draw_state(section_.shapes, at + Point{half, 0}, marks, labels,
                 std::vector<std::string>(labelled ? 1 : 0));
      if (labelled) section_.shapes.pop_back();  // its empty label
    });
  }

  void add_states() {
    const auto is_plain = [](const SceneState& s) {
      return !s.roles.start && !s.roles.solution && !s.focus && !s.tie;
    };
    add_state("start", {.roles = {.start = true}}, [](const SceneState& s) { return s.roles.start; });
    add_state("on the solution", {.roles = {.solution = true}},
              [](const SceneState& s) { return s.roles.solution && !s.roles.start; });
    const auto is_reached = [](const SceneState& s) {
      return s.roles.goal && s.roles.solution && !s.roles.start;
    };
    const bool reached = std::ranges::any_of(scene_.states, is_reached);
    const bool others = std::ranges::any_of(
        scene_.states, [](const SceneState& s) { return s.roles.goal && !s.roles.solution; });
    add_state(others ? "goal reached" : "goal", {.roles = {.goal = true, .solution = true}}, is_reached);
    add_state(reached ? "other goal" : "goal", {.roles = {.goal = true}},
              [&](const SceneState& s) { return s.roles.goal && !is_reached(s); });
    add_state("in focus", {.roles = {}, .focus = true},
              [](const SceneState& s) { return s.focus && !s.roles.start && !s.roles.solution; });
    if (used_.ties || std::ranges::any_of(scene_.states, &SceneState::tie))
      add(sample_length, scene_.weighted ? "equally cheap" : "equally short", [&](Point at) {
        if (used_.ties)
          section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}), tie_look(keys_)});
        draw_state(section_.shapes, at + Point{sample_length / 2, 0}, {.roles = {}, .tie = true}, {}, {});
      });
    add_state("other state", {}, [&](const SceneState& s) {
      return is_plain(s) && !s.trap && !s.dead_end && !s.roles.frontier && !s.roles.goal;
    });
    add_state("trap: reaches no goal", {.roles = {}, .trap = true},
              [&](const SceneState& s) { return is_plain(s) && s.trap; });
    add_state("dead end", {.roles = {}, .dead_end = true}, [](const SceneState& s) { return s.dead_end; });
    add_state("frontier: not explored", {.roles = {.frontier = true}},
              [](const SceneState& s) { return s.roles.frontier; });
  }

  void add_kinds() {
    for (const auto& slope : placement_.slopes) {
      const Point half = slope.first * (slope.first.y == 0 ? 11 : 8);
      add(2 * std::abs(half.x), slope.second, [&](Point at) {
        const Point centre = at + Point{std::abs(half.x), 0};
        section_.shapes.push_back(
            {Path::line(centre - half, centre + half), line_look(scene_.kinds.front().style, keys_)});
      });
    }
    for (const MoveKind& kind : scene_.kinds)
      if (placement_.slopes.empty()) add_line(kind.name, line_look(kind.style, keys_));
    if (!used_.two_tone) return;
    const auto name = [&](std::uint8_t style) {
      return std::ranges::find(scene_.kinds, style, &MoveKind::style)->name;
    };
    const std::uint8_t there = used_.two_tone->first;
    const std::uint8_t back = used_.two_tone->second;
    add(40, fmt::format("{} one way, {} back", name(there), name(back)), [&](Point at) {
      section_.shapes.push_back({Path::line(at, at + Point{20, 0}), line_look(back, keys_)});
      section_.shapes.push_back({Path::line(at + Point{20, 0}, at + Point{40, 0}), line_look(there, keys_)});
    });
  }

  void add_directions() {
    const bool has_rails = std::ranges::count(placement_.routes, Route::feeder, &Route::manner) > 0;
    if (used_.one_way || has_rails) {
      add(sample_length, scene_.has_ways_back ? "one-way move" : "direction of the move", [&](Point at) {
        section_.shapes.push_back({Path::line(at, at + Point{sample_length, 0}), pen(Ink::muted, 1.1)});
        section_.shapes.push_back({Arrowhead{at + Point{18, 0}, {1, 0}, 7}, paint(Ink::muted)});
      });
      if (used_.both_ways && !used_.headless_one_way)
        add_line("no arrowhead: both ways", pen(Ink::muted, 1.1));
    }
    if (std::ranges::any_of(scene_.links, [](const Link& link) { return link.from == link.to; }))
      add(14, "move that changes nothing", [&](Point at) {
        const Path loop = Path(at).curve_to(at + Point{18, -14}, at + Point{18, 14}, at);
        section_.shapes.push_back({loop, pen(Ink::muted, 1.1)});
      });
    if (!placement_.faint_meaning.empty()) add_line(placement_.faint_meaning, pen(Ink::divider, 1.3));
  }

  void add_notes() {
    std::vector<std::string> notes;
    const bool has_one_way = used_.one_way || used_.headless_one_way || !placement_.faint_meaning.empty() ||
                             std::ranges::any_of(scene_.links, [](const Link& link) {
                               return link.from != link.to && !link.both() && link.undoes == no_link &&
                                      (link.step == 0 || link.final);
                             });
    for (const std::string& note :
         {placement_.labels.any() ? scene_.reading : placement_.key, placement_.note})
      if (!note.empty()) notes.push_back(note);
    if (!has_one_way && used_.both_ways) {
      notes.emplace_back("Every move works both ways, so one line stands for two transitions.");
    } else if (!scene_.steps.empty() && used_.both_ways && std::ranges::none_of(scene_.links, &Link::final)) {
      notes.emplace_back("Each step can be undone.");
    }
    const Look look = letters(Ink::muted, {11}, Anchor::start);
    const double height = add_lines(section_.shapes, look.font().wrap(join(notes, " "), room_.width, 8),
                                    next_ - Point{0, 1}, look);
    section_.bottom = next_.y - row_height / 2 + (notes.empty() ? 0 : height + 3);
  }

  const Scene& scene_;
  const Placement& placement_;
  const MarksUsed& used_;
  const Room& room_;
  Placement keys_;  // samples are drawn at full weight, however thin the graph's lines are
  Section section_;
  Point next_;
};

}  // namespace

Section draw_legend(const Scene& scene, const Placement& placement, const MarksUsed& used, const Room& room,
                    double top) {
  return Legend(scene, placement, used, room, top).draw();
}

}  // namespace decant
