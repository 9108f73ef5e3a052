#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/roles.hpp"
#include "decant/model.hpp"
#include "scene/colouring.hpp"
#include "scene/kinds.hpp"
#include "scene/story.hpp"

namespace decant {

struct OutputOptions;

struct StateMarks {
  Roles roles;
  bool tie = false;  // off the solution, but on another as good
  bool dead_end = false;
  bool trap = false;
  bool focus = false;
  Tint tint = tint::none;
  bool is_new = false;     // to a search that is shown under way
  bool is_hidden = false;  // as that has not found it
  bool is_accented = false;

  bool stands_out() const { return roles.start || roles.solution || roles.trace || focus; }
};

struct SceneState : StateMarks {
  StateId source = 0;
  std::string id;
  std::string label;
  std::string text;      // as a figure writes it, if that may be shorter
  std::string footnote;  // the value that its tint stands for, where the label lacks it
  std::size_t size = 1;  // of a group
  std::uint32_t depth = 0;
  std::uint32_t rank = 0;  // its layer
  Point position;
};

inline constexpr std::uint32_t no_arc = UINT32_MAX;

/// A transition.
struct SceneArc {
  std::uint32_t from = 0;  // places in Scene::states
  std::uint32_t to = 0;
  MoveId move = no_move;
  ArcRoles traces = 0;      // those that take it
  bool tie = false;         // on a solution as good as the one shown
  std::uint32_t count = 1;  // of the transitions between groups that it stands for
};

/// How a step's number is marked.
enum class Badge : std::uint8_t { solution, trace, detour };

struct SceneTrace {
  struct Step {
    std::uint32_t arc;
    std::uint32_t number;  // from 1
    bool final;            // no single move undoes it
  };
  bool is_users = false;
  std::size_t moves = 0;                    // of the whole trace
  std::size_t stem = 0;                     // of those, before any loop
  std::optional<std::size_t> goal, detour;  // the numbers of those steps
  std::vector<Step> steps;                  // those that the view shows, in order
  std::vector<Frame> frames;                // its first and last states
  std::vector<Chapter> chapters;            // where its states are better told by what changes

  Badge badge(std::size_t number) const {
    return !is_users ? Badge::solution : number == detour ? Badge::detour : Badge::trace;
  }
  /// A word on the state after this step, if it needs one.
  std::string_view remark(std::size_t number) const {
    if (number == 0) return "start";
    if (stem < moves) return number == stem ? "loop" : number == moves ? "repeat" : "";
    return number == goal ? "goal" : "";
  }
};

/// A state whose picture tells a reader where they are.
struct Landmark {
  std::uint32_t state;
  std::string_view word;
  Frame frame;
};

/// A move's name, with its cost where costs matter.
std::string move_text(const Move& move, bool is_weighted);

/// What a figure shows.
struct Scene {
  enum Ranking { distance, cheapest_way, other };

  std::vector<SceneState> states;
  std::vector<SceneArc> arcs;      // in order of `from`
  std::vector<SceneTrace> traces;  // the first runs straight where it can, and has the storyboard

  std::vector<Landmark> landmarks;
  std::vector<Frame> samples;   // of the boards, since two alone cannot tell which tiles are one piece
  std::vector<Frame> pictures;  // of every state, if they are to stand for the labels
  Point picture_size;
  Colouring colouring;

  const MoveTable* move_table = nullptr;
  Kinds kinds;
  bool weighted = false;

  std::string heading;
  std::vector<std::string> facts;
  std::string verdict;      // why there is no solution
  std::string caption;      // what part of the graph this is
  std::string trace_words;  // the caption's sentence on the user's trace
  std::string reading;
  std::string_view goal_mark;  // what a ring means, where that is not just a goal

  bool names_goal = false;  // in words, as the user or the puzzle gave it
  bool is_whole = true;
  bool is_by_distance = false;    // a view of the search or of the solution, which layers explain
  bool follows_solution = false;  // a view of the solution, which may run down a long page
  bool only_best = false;         // it has only the moves of the best solutions, and none back
  bool has_ways_back = true;      // so a move without an opposite really is one-way
  Ranking ranking = distance;     // what a state's rank counts
  bool has_groups = false;        // in place of states
  bool has_positions = false;
  std::optional<Lattice> lattice;
  bool is_wordless = false;  // it has only the graph, and no word of decant's own
  bool has_own_accent = false;
  bool is_sheet = false;  // only traces, which are best told by what each move changed

  /// The first trace, or an empty one.
  const SceneTrace& lead() const;
  const Move& move_of(std::uint32_t arc) const { return (*move_table)[arcs[arc].move]; }
  std::string move_text(MoveId move) const {
    return decant::move_text((*move_table)[move], weighted && !is_wordless);
  }
};

/// "send ×4", or just the name for one.
std::string with_count(std::string name, std::uint32_t count);
/// "drive (cost 75)".
std::string with_cost(const Move& move);

Scene make_scene(const View& view, const OutputOptions& options, bool may_be_sheet = true);

}  // namespace decant
