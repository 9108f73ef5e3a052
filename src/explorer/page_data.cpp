#include "explorer/page_data.hpp"

#include <tsl/robin_map.h>

#include <set>

#include "base/escape.hpp"
#include "base/text.hpp"
#include "core/ways_on.hpp"
#include "draw/pens.hpp"
#include "draw/picture.hpp"
#include "explorer/page_shapes.hpp"

namespace decant {
namespace {

constexpr long long no_way = -1;

class PageData {
 public:
  PageData(const View& view, const Figure& figure, Writer& out)
      : view_(view),
        space_(view.space()),
        solution_(view.solution()),
        figure_(figure),
        scene_(figure_.scene),
        arrangement_(figure_.arrangement),
        lines_(arrangement_.lines),
        ways_(view.reduction() == nullptr ? WaysOn(space_, solution_) : WaysOn()),
        out_(out) {}

  void write() {
    out_ << "{\"precision\":" << Tenths{PageShapes::precision};
    write_setting();
    write_figure();
    write_states();
    write_links();
    write_ways();
    write_pictures();
    field("looks");
    shapes_.write_looks(out_);
    out_ << '}';
  }

 private:
  Writer& field(std::string_view name) { return out_ << ",\n\"" << name << "\":"; }
  void flag(std::string_view name, bool value) { field(name) << (value ? "true" : "false"); }

  template <class Value>
  void state_column(std::string_view name, Value value) {
    write_array(field(name), scene_.states, [&](const SceneState& state) { out_ << value(state); });
  }

  void write_setting() {
    field("heading") << escape::json(scene_.heading);
    field("facts") << escape::json(join(scene_.facts, " \u00b7 "));
    field("caption") << escape::json(scene_.caption);
    field("verdict") << escape::json(scene_.verdict);
    field("reason") << escape::json(solution_.reason);
    field("font") << escape::json(figure_.style.type.family);
    field("theme") << escape::json(figure_.style.theme.name);
    flag("exercise", !view_.shows_solution());
    flag("weighted", space_.weighted());
    flag("complete", space_.complete());
    // A way through groups may not be a real one, so the page neither offers nor scores any.
    flag("hasGoal", solution_.outcome != Solution::no_goal && view_.reduction() == nullptr);
    write_array(
        field("palettes"), std::array{figure_.style.light, figure_.style.dark}, [&](const Palette& palette) {
          write_array(out_, palette.colours, [&](std::string_view colour) { out_ << escape::json(colour); });
        });
    write_array(field("inks"),
                std::vector<std::pair<std::string_view, Ink>>{{"page", Ink::page},
                                                              {"panel", Ink::panel},
                                                              {"text", Ink::text},
                                                              {"muted", Ink::muted},
                                                              {"grey", Ink::grey},
                                                              {"divider", Ink::divider},
                                                              {"gold", Ink::gold},
                                                              {"paleGold", Ink::pale_gold},
                                                              {"onGold", Ink::on_gold},
                                                              {"amber", Ink::amber},
                                                              {"blue", Ink::blue},
                                                              {"purple", Ink::purple}},
                [&](const auto& ink) {
                  out_ << '[' << escape::json(ink.first) << ',' << static_cast<int>(ink.second) << ']';
                });
  }

  void write_figure() {
    const Drawing& drawing = figure_.drawing;
    field("width") << Tenths{drawing.size.x};
    field("spacing") << fmt::format("{:.4g}", arrangement_.geometry.spacing);
    flag("allLabelled", arrangement_.labels.all);
    flag("linesApart", arrangement_.geometry.lines_apart);
    flag("allNamed", arrangement_.is_named);
    for (const auto& [name, section] : {std::pair("graph", &drawing.graph), {"legend", &drawing.legend}}) {
      field(name) << "{\"top\":" << Tenths{section->top} << ",\"bottom\":" << Tenths{section->bottom}
                  << ",\"shapes\":";
      shapes_.write_all(out_, section->shapes);
      out_ << '}';
    }
    // The figure paints only part of these lines, or paints them for another link, and the page lights up the
    // whole.
    Shapes routes;
    for (std::uint32_t i = 0; i < lines_.links.size(); ++i) {
      const Line& line = lines_.all[lines_.links[i].line];
      const Route& route = arrangement_.geometry.routes[lines_.links[i].line];
      if (line.listed || (route.manner != Route::feeder && line.traces == 0 && i == line.first)) continue;
      const bool runs_back = scene_.arcs[lines_.links[i].arc].from != line.from;
      routes.push_back({runs_back ? route.path.reversed() : route.path, pen(Ink::text, 1), {Owner::link, i}});
    }
    shapes_.write_all(field("routes"), routes);
  }

  void write_states() {
    const Geometry& geometry = arrangement_.geometry;
    const auto place = [&](const SceneState& state) {
      return static_cast<std::size_t>(&state - scene_.states.data());
    };
    const bool numbered = !space_.model().about.has_ids;
    state_column("ids",
                 [&](const SceneState& state) { return numbered ? state.id : escape::json(state.id); });
    state_column("labels", [&](const SceneState& state) { return escape::json(state.label); });
    state_column("xs", [&](const SceneState& state) { return page_units(geometry.centres[place(state)].x); });
    state_column("ys", [&](const SceneState& state) { return page_units(geometry.centres[place(state)].y); });
    state_column("marks", [&](const SceneState& state) {
      return (state.roles.start ? 1 : 0) + (state.roles.goal ? 2 : 0) + (state.roles.frontier ? 4 : 0) +
             (state.dead_end ? 8 : 0);
    });
    state_column("fromStart",
                 [&](const SceneState& state) { return moves_to(space_, solution_.tree, state.source); });
    state_column("toGoal", [&](const SceneState& state) {
      return ways_.moves.empty() ? -1 : ways_.moves[state.source];
    });
    if (view_.reduction() != nullptr)
      state_column("sizes", [](const SceneState& state) { return state.size; });
    if (!space_.weighted()) return;
    state_column("costFromStart",
                 [&](const SceneState& state) { return solution_.tree.cost[state.source].to_string(); });
    state_column("costToGoal", [&](const SceneState& state) {
      return ways_.moves.empty() || ways_.moves[state.source] < 0 ? "0"
                                                                  : ways_.costs[state.source].to_string();
    });
  }

  void write_links() {
    std::vector<MoveId> used;
    std::vector<long long> numbers(scene_.move_table->size(), -1);
    const auto number = [&](MoveId move) {
      if (move != no_move && numbers[move] < 0) {
        numbers[move] = static_cast<long long>(used.size());
        used.push_back(move);
      }
      return move == no_move ? -1 : numbers[move];
    };
    write_array(field("links"), lines_.links, [&](const Link& link) {
      const SceneArc& arc = scene_.arcs[link.arc];
      out_ << arc.from << ',' << static_cast<long long>(arc.to) - arc.from << ',' << number(arc.move) << ','
           << number(link.is_pair() ? scene_.arcs[link.back].move : no_move);
    });
    const bool is_plain = !choose_pens(scene_, arrangement_).colours_kinds();
    const auto kind_of = [&](MoveId move) { return is_plain ? plain_kind : scene_.kinds.of_move[move]; };
    write_array(field("moves"), used, [&](MoveId move) {
      const Move& entry = (*scene_.move_table)[move];
      out_ << "{\"name\":" << escape::json(entry.name) << ",\"cost\":" << entry.cost.to_string()
           << ",\"ink\":" << static_cast<int>(kind_styles[kind_of(move)].ink) << '}';
    });
    std::set<std::uint8_t> kinds;
    for (const MoveId move : used) kinds.insert(kind_of(move));
    if (is_plain) kinds.clear();
    write_array(field("kinds"), kinds, [&](std::uint8_t kind) {
      const std::string& name = scene_.kinds.names[kind];
      out_ << "{\"name\":" << escape::json(name.empty() ? "other move" : name)
           << ",\"ink\":" << static_cast<int>(kind_styles[kind].ink) << '}';
    });
    const SceneTrace none;
    write_array(field("steps"), (scene_.lead().is_users ? none : scene_.lead()).steps,
                [&](const SceneTrace::Step& step) { out_ << lines_.link_of[step.arc]; });
    std::vector<std::size_t> goal_moves;
    for (std::size_t i = 0; i < used.size() && !solution_.goal_moves.empty(); ++i)
      if (solution_.goal_moves[used[i]]) goal_moves.push_back(i);
    if (!solution_.goal_moves.empty())
      write_array(field("goalMoves"), goal_moves, [&](std::size_t move) { out_ << move; });
  }

  // An arc is twice its link's number, plus one if it runs back along it.
  void write_ways() {
    std::vector<long long> arrivals(scene_.states.size(), no_way);
    std::vector<long long> departures(scene_.states.size(), no_way);
    const SearchTree& tree = solution_.tree;
    const auto consider = [&](const SceneArc& transition, long long arc) {
      const auto& [from, to, move, traces, tie, count] = transition;
      const StateId source = scene_.states[from].source;
      const StateId target = scene_.states[to].source;
      if (source != target && tree.predecessor[target] == source && arrivals[to] == no_way &&
          arrival_move(space_.graph(), tree, target) == move)
        arrivals[to] = arc;
      if (!ways_.next.empty() && ways_.next[source].state == target && ways_.next[source].move == move &&
          departures[from] == no_way)
        departures[from] = arc;
    };
    long long arc = 0;
    for (const Link& link : lines_.links) {
      consider(scene_.arcs[link.arc], arc);
      if (link.is_pair()) consider(scene_.arcs[link.back], arc + 1);
      arc += 2;
    }
    write_array(field("arrivals"), arrivals, [&](long long each) { out_ << each; });
    write_array(field("departures"), departures, [&](long long each) { out_ << each; });
    const StateId first = solution_.steps.empty() ? 0 : solution_.steps.front().state;
    const auto shown = std::ranges::find(scene_.states, first, &SceneState::source);
    field("start") << (shown == scene_.states.end() ? -1 : shown - scene_.states.begin());
  }

  // States' pictures have most of their shapes in common, so each shape is listed once.
  void write_pictures() {
    if (scene_.states.empty()) return;
    std::vector<Frame> sample;
    for (std::size_t i = 0; i < scene_.states.size(); i += 1 + scene_.states.size() / 300)
      sample.push_back(make_frame(view_, scene_.states[i].source));
    constexpr double widest = 1000;
    auto picture = vessel_picture(figure_.style.type, sample, widest, false);
    if (!picture) picture = board_picture(figure_.style.type, sample, widest);
    if (!picture) return;

    tsl::robin_map<std::string, std::size_t> numbers;
    std::string parts;
    std::string text;
    Writer scratch([&](std::string_view piece) { text = piece; });
    Shapes shapes;
    write_array(field("pictures"), scene_.states, [&](const SceneState& state) {
      shapes.clear();
      picture->draw(shapes, {}, make_frame(view_, state.source), nullptr);
      write_array(out_, shapes, [&](const Shape& shape) {
        shapes_.write(scratch, shape);
        scratch.flush();
        const auto [known, is_new] = numbers.try_emplace(text, numbers.size());
        if (is_new) parts.append(parts.empty() ? "" : ",").append(text);
        out_ << known->second;
      });
    });
    field("parts") << '[' << parts << ']';
    field("pictureSize") << '[' << Tenths{picture->size.x} << ',' << Tenths{picture->size.y} << ']';
  }

  const View& view_;
  const StateSpace& space_;
  const Solution& solution_;
  const Figure& figure_;
  const Scene& scene_;
  const Arrangement& arrangement_;
  const Lines& lines_;
  WaysOn ways_;
  PageShapes shapes_;
  Writer& out_;
};

}  // namespace

void write_page_data(const View& view, const Figure& figure, Writer& out) {
  PageData(view, figure, out).write();
}

}  // namespace decant
