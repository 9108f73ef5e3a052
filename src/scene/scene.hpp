#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/roles.hpp"
#include "decant/model.hpp"

namespace decant {

class View;
class StateSpace;

struct StateMarks {
  Roles roles;
  bool tie = false;  // off the solution, but on another as good
  bool dead_end = false;
  bool trap = false;
  bool focus = false;
};

struct SceneState : StateMarks {
  StateId source = 0;
  std::string id;
  std::string label;
  std::uint32_t rank = 0;  // its layer
  Point position;
};

inline constexpr std::uint32_t no_link = UINT32_MAX;

/// One line: a transition, or two opposite ones.
struct Link {
  std::uint32_t from = 0;  // places in Scene::states
  std::uint32_t to = 0;
  MoveId move = no_move;
  MoveId back = no_move;
  std::uint32_t step = 0;          // its number in the solution, from 1
  std::uint32_t undoes = no_link;  // the step's link that it runs back along, and lies under
  std::uint16_t parallel = 0;      // how many earlier lines join the same two states
  bool tie = false;
  bool final = false;  // a step that no single move undoes

  bool both() const { return back != no_move; }
};

struct MoveKind {
  std::string name;
  std::uint8_t style;
};

/// What a panel shows of one state.
struct Frame {
  std::size_t step = 0;
  std::string move;
  std::string label;
  std::vector<Decimal> amounts;
  std::vector<std::u32string> board;
};

/// What a figure shows.
struct Scene {
  std::vector<SceneState> states;
  std::vector<Link> links;
  std::vector<std::uint32_t> steps;  // the links of the solution, in order
  std::size_t moves = 0;             // of the whole solution, of which a focus may show only some

  const MoveTable* move_table = nullptr;
  std::vector<std::uint8_t> styles;  // of each move
  std::vector<MoveKind> kinds;       // those in use
  bool weighted = false;

  std::string heading;
  std::vector<std::string> facts;
  std::string verdict;  // why there is no solution
  std::string caption;  // what part of the graph this is
  std::string reading;

  bool is_whole = true;
  bool follows_solution = false;  // a view of the solution, which may run down a long page
  bool only_best = false;         // it has only the moves of the best solutions, and none back
  bool has_ways_back = true;      // so a move without an opposite really is one-way
  bool ranks_are_distances = true;
  bool has_positions = false;
  std::optional<Lattice> lattice;
  std::vector<Decimal> capacities;
  std::vector<Frame> frames;  // the solution's first and last states

  /// A move's name, with its cost where costs matter.
  std::string move_text(MoveId move) const;
};

/// A storyboard shows at most this many states.
inline constexpr std::size_t most_frames = 33;

Scene make_scene(const View& view, const std::optional<std::string>& title);
Frame make_frame(const StateSpace& space, StateId state);

}  // namespace decant
