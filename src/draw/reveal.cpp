#include "draw/reveal.hpp"

#include "base/text.hpp"
#include "decant/output.hpp"
#include "draw/arrange/layouts.hpp"
#include "draw/backdrop.hpp"
#include "draw/header.hpp"
#include "draw/legend.hpp"
#include "draw/pins.hpp"

namespace decant {
namespace {

constexpr double least_foot = 3;  // under the legend

class Revealer {
 public:
  Revealer(const Figure& whole, std::size_t moves)
      : whole_(whole),
        moves_(moves),
        frame_(whole),
        scene_(frame_.scene),
        arrangement_(frame_.arrangement),
        is_complete_(std::ranges::all_of(scene_.states,
                                         [&](const SceneState& state) { return state.depth < moves; })) {}

  Figure make(const OutputOptions& options) {
    hide_traces();
    mark_states();
    hide_lines();
    hide_guides();
    write_header();
    paint(options);
    return std::move(frame_);
  }

 private:
  bool is_taken(std::uint32_t arc) const { return scene_.states[scene_.arcs[arc].from].depth < moves_; }

  void hide_traces() {
    std::erase_if(scene_.traces, [&](const SceneTrace& trace) {
      const bool is_partly_shown = trace.steps.size() < trace.moves;
      return !is_complete_ && ((is_partly_shown && trace.moves > moves_) ||
                               !std::ranges::all_of(trace.steps, [&](const SceneTrace::Step& step) {
                                 return is_taken(step.arc);
                               }));
    });
    for (const SceneTrace& trace : scene_.traces)
      roles_ |= trace.is_users ? arc_role::trace : arc_role::solution | arc_role::loop;
    is_solved_ = (roles_ & arc_role::solution) != 0;
    for (SceneArc& arc : scene_.arcs) arc.traces &= roles_, arc.tie &= is_solved_;
    for (Line& line : arrangement_.lines.all) line.traces &= roles_, line.tie &= is_solved_;
    for (Name& name : arrangement_.names)
      std::erase_if(name.badges, [&](const Numbers& numbers) { return !shows(numbers.badge); });
    if (whole_.arrangement.has_only_costs()) unname_steps();
    if (const std::size_t at = scene_.caption.find(scene_.trace_words);
        at != std::string::npos && (roles_ & arc_role::trace) == 0)
      scene_.caption.erase(at, scene_.trace_words.size());
  }

  // Among bare costs, a name would give a step away.
  void unname_steps() {
    for (Name& name : arrangement_.names) {
      const auto rest = std::ranges::unique(name.rows, [&](const NameRow& one, const NameRow& other) {
        return one.link == other.link && scene_.arcs[arrangement_.lines.links[one.link].arc].traces == 0;
      });
      name.rows.erase(rest.begin(), rest.end());
      for (NameRow& row : name.rows)
        if (const std::uint32_t arc = arrangement_.lines.links[row.link].arc; scene_.arcs[arc].traces == 0)
          row.text = written_name(scene_, arc, true);
    }
  }

  bool shows(Badge badge) const {
    return badge == Badge::solution ? is_solved_ : (roles_ & arc_role::trace) != 0;
  }

  void mark_states() {
    for (SceneState& state : scene_.states) {
      state.is_hidden = state.depth > moves_;
      state.is_new = state.depth == moves_;
      state.roles.frontier |= state.is_new;
      state.roles.solution &= is_solved_;
      state.roles.trace &= (roles_ & arc_role::trace) != 0;
      state.tie &= is_solved_;
      state.dead_end &= !state.is_new;
      state.trap &= is_complete_;
      if (state.is_hidden)
        static_cast<StateMarks&>(state) = {.roles = {}, .tint = state.tint, .is_hidden = true};
    }
  }

  // A line whose own way is not yet taken turns round, if its way back is.
  void hide_lines() {
    scene_.has_ways_back &= is_complete_;
    for (Label& label : arrangement_.labels.used)
      for (CardRow& row : label.rows)
        if (row.link == no_arc && !is_complete_) row.text = "\u2190";  // its count is not yet known
    Lines& lines = arrangement_.lines;
    for (Link& link : lines.links) {
      if (link.is_pair() && !is_taken(link.arc)) std::swap(link.arc, link.back);
      if (link.is_pair() && !is_taken(link.back)) link.back = no_arc;
      link.is_hidden = !is_taken(link.arc);
    }
    for (std::size_t index = 0; index < lines.all.size(); ++index) {
      Line& line = lines.all[index];
      const std::span<Link> links(&lines.links[line.first], line.count);
      const auto shown = std::ranges::find(links, false, &Link::is_hidden);
      line.is_hidden = shown == links.end();
      if (line.is_hidden) continue;
      std::swap(*shown, links.front());
      line.both_ways &= std::max(scene_.states[line.from].depth, scene_.states[line.to].depth) < moves_;
      Route& route = arrangement_.geometry.routes[index];
      if (scene_.arcs[links.front().arc].from == line.from) continue;
      std::swap(line.from, line.to);
      if (route.manner != Route::feeder) route.path = route.path.reversed();
    }
    for (std::uint32_t index = 0; index < lines.links.size(); ++index)
      lines.link_of[lines.links[index].arc] = index;
  }

  void hide_guides() {
    std::erase_if(arrangement_.pins, [&](const Pin& pin) {
      return pin.landmark ? scene_.states[pin.state].is_hidden : !shows(pin.badge);
    });
    if (!arrangement_.geometry.layers) return;
    for (LayerGuides::Layer& layer : arrangement_.geometry.layers->layers) {
      layer.has_spine &= !scene_.traces.empty();
      layer.is_counted = layer.rank <= moves_ || is_complete_;
    }
  }

  // It takes no more room than the whole figure's, so facts go from the front until it fits.
  void write_header() {
    const auto states = scene_.states.size();
    const auto hidden =
        static_cast<std::size_t>(std::ranges::count(scene_.states, true, &SceneState::is_hidden));
    const auto waiting =
        static_cast<std::size_t>(std::ranges::count(scene_.states, true, &SceneState::is_new));
    const bool has_frontier =
        std::ranges::any_of(scene_.states, [](const SceneState& state) { return state.roles.frontier; });
    scene_.facts = {fmt::format("{} of {} found", grouped(states - hidden), counted(states, "state")),
                    !is_complete_  ? "after " + counted(moves_, "move")
                    : has_frontier ? "explored no further"
                                   : "none left to expand"};
    if (!is_solved_ && !is_complete_) scene_.facts.push_back(grouped(waiting) + " to expand");
    if (is_solved_) scene_.facts.push_back(whole_.scene.facts.back());
    if (!is_complete_) scene_.verdict.clear();
    for (;; scene_.facts.erase(scene_.facts.begin())) {
      frame_.drawing.header = draw_header(scene_, frame_.style, column());
      if (frame_.drawing.header.bottom <= whole_.drawing.header.bottom + 0.5 || scene_.facts.empty()) return;
    }
  }

  Column column() const { return {frame_.style.margin, frame_.drawing.size.x - 2 * frame_.style.margin}; }

  void paint(const OutputOptions& options) {
    Drawing& drawing = frame_.drawing;
    const Style& style = frame_.style;
    const Pens pens = choose_pens(whole_.scene, whole_.arrangement);
    Groundwork groundwork{state_picture(scene_, style.type)};
    const Brief brief{scene_, style, groundwork, {}, find_row(labellings(), "labels", options.labels).value};
    drawing.graph.shapes.clear();
    const MarksUsed used = draw_on_backdrop(brief, arrangement_, pens, column(), drawing.graph.shapes);
    drawing.landmarks = draw_landmarks(scene_, arrangement_, style.type);
    if (scene_.traces.size() < whole_.scene.traces.size()) drawing.storyboard = {};
    if (!options.legend || scene_.is_wordless) return;
    const Drawing& usual = whole_.drawing;
    const double lowest =
        (usual.storyboard.shapes.empty() ? usual.size.y : usual.storyboard.top) - least_foot;
    drawing.legend = draw_legend({scene_, arrangement_, pens, used}, style.type, column(),
                                 usual.legend.shapes.empty() ? usual.graph.bottom : usual.legend.top, lowest);
  }

  const Figure& whole_;
  std::size_t moves_;
  Figure frame_;
  Scene& scene_;
  Arrangement& arrangement_;
  bool is_complete_;  // every state is expanded
  bool is_solved_ = false;
  ArcRoles roles_ = 0;  // of the traces that are reached
};

}  // namespace

Figure reveal(const Figure& whole, std::size_t moves, const OutputOptions& options) {
  return Revealer(whole, moves).make(options);
}

}  // namespace decant
