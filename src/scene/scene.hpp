#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/roles.hpp"
#include "decant/model.hpp"
#include "scene/kinds.hpp"

namespace decant {

class View;
class StateSpace;

struct StateMarks {
  Roles roles;
  bool tie = false;  // off the solution, but on another as good
  bool dead_end = false;
  bool trap = false;
  bool focus = false;

  bool stands_out() const { return roles.start || roles.solution || focus; }
};

struct SceneState : StateMarks {
  StateId source = 0;
  std::string id;
  std::string label;
  std::uint32_t rank = 0;  // its layer
  Point position;
};

inline constexpr std::uint32_t no_arc = UINT32_MAX;

/// A transition.
struct SceneArc {
  std::uint32_t from = 0;  // places in Scene::states
  std::uint32_t to = 0;
  MoveId move = no_move;
  std::uint8_t traces = 0;  // a bit for each that takes it
  bool tie = false;         // on a solution as good as the one shown
};

/// What a panel shows of one state.
struct Frame {
  std::size_t step = 0;
  std::string move;
  std::string label;
  std::vector<Decimal> amounts;
  std::vector<std::u32string> board;
};

struct SceneTrace {
  struct Step {
    std::uint32_t arc;
    std::uint32_t number;  // from 1
    bool final;            // no single move undoes it
  };
  std::string_view name;
  std::vector<Step> steps;    // those that the view shows, in order
  std::size_t moves = 0;      // of the whole trace
  std::vector<Frame> frames;  // its first and last states
};

/// What a figure shows.
struct Scene {
  enum Ranking { distance, cheapest_way, other };

  std::vector<SceneState> states;
  std::vector<SceneArc> arcs;      // in order of `from`
  std::vector<SceneTrace> traces;  // the first runs straight where it can, and has the storyboard

  const MoveTable* move_table = nullptr;
  Kinds kinds;
  bool weighted = false;

  std::string heading;
  std::vector<std::string> facts;
  std::string verdict;  // why there is no solution
  std::string caption;  // what part of the graph this is
  std::string reading;

  bool names_goal = false;  // in words, as the user or the puzzle gave it
  bool is_whole = true;
  bool follows_solution = false;  // a view of the solution, which may run down a long page
  bool only_best = false;         // it has only the moves of the best solutions, and none back
  bool has_ways_back = true;      // so a move without an opposite really is one-way
  Ranking ranking = distance;     // what a state's rank counts
  bool has_positions = false;
  std::optional<Lattice> lattice;
  std::vector<Decimal> capacities;

  /// The first trace, or an empty one.
  const SceneTrace& lead() const;
  const Move& move_of(std::uint32_t arc) const { return (*move_table)[arcs[arc].move]; }
  /// A move's name, with its cost where costs matter.
  std::string move_text(MoveId move) const;
};

/// A storyboard shows at most this many states.
inline constexpr std::size_t most_frames = 33;

/// "drive (cost 75)".
std::string with_cost(const Move& move);

struct Trace;
Scene make_scene(const View& view, const std::vector<Trace>& traces, const std::optional<std::string>& title);
Frame make_frame(const StateSpace& space, StateId state);

}  // namespace decant
