#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/decimal.hpp"
#include "decant/variables.hpp"

namespace decant {

/// A state as canonical bytes: two states are the same exactly when their bytes are.
using State = std::string_view;
/// A state's number in order of discovery, and its vertex in the graph.
using StateId = std::uint32_t;
using MoveId = std::uint32_t;
using StateTest = std::function<bool(State)>;
inline constexpr StateId no_state = UINT32_MAX;
inline constexpr MoveId no_move = UINT32_MAX;

struct Move {
  std::string name;
  Decimal cost;
};

/// Every distinct name and cost once, so that a transition need only hold an index.
class MoveTable {
 public:
  MoveTable();
  MoveTable(const MoveTable&) = delete;
  MoveTable& operator=(const MoveTable&) = delete;
  ~MoveTable();

  /// Throws on a negative cost.
  MoveId intern(std::string_view name, Decimal cost = 1);
  const Move& operator[](MoveId move) const { return moves_[move]; }
  std::size_t size() const { return moves_.size(); }
  void ignore_costs();

 private:
  struct Index;
  std::vector<Move> moves_;
  std::unique_ptr<Index> index_;
};

/// One move from the state being expanded.
struct Successor {
  MoveId move;
  StateId state;
};

/// The edge property: `graph[edge].move` indexes the model's moves.
struct Transition {
  MoveId move = no_move;
};

/// A transition as a graph holds it, in the list of the state that it leaves.
struct StoredArc {
  StateId target = 0;
  Transition property;
};

/// Receives the states that a model leads to.
class Successors {
 public:
  virtual void add(MoveId move, State next) = 0;

  /// Skips hashing, for a model that gives each state its own `slot` below `About::slots`.
  /// `next()` gives the state, and is called only if that may be new.
  template <class MakeState>
  void add(MoveId move, std::size_t slot, MakeState next) {
    if (slots_ == nullptr) return add(move, next());
    StateId& known = slots_[slot];
    if (known == 0) known = admit(next()) + 1;
    if (known != 0) record(move, known - 1);
  }

  /// How many states are known to be expanded after this one, and one of them, or nothing past the last.
  virtual std::size_t waiting() const = 0;
  virtual State upcoming(std::size_t later = 1) const = 0;

  /// Starts fetching a slot that is about to be added.
  void expect(std::size_t slot) const {
    if (slots_ != nullptr) __builtin_prefetch(slots_ + slot);
  }

 protected:
  ~Successors() = default;
  /// Numbers a new state, or gives `no_state` for one that is no part of the graph.
  virtual StateId admit(State state) = 0;
  /// Called when `next_arc_` has reached `last_arc_`.
  virtual void make_room() = 0;

  void record(MoveId move, StateId state) {
    if (next_arc_ == last_arc_) make_room();
    *next_arc_++ = {state, {move}};
  }

  StateId* slots_ = nullptr;       // each holds a state's number plus one, so that zeroed memory is empty
  StoredArc* next_arc_ = nullptr;  // transitions are written where the graph will keep them
  StoredArc* last_arc_ = nullptr;
};

struct Point {
  double x = 0;
  double y = 0;
};

/// A convex region of whole-numbered points, in which `Model::position` places every state.
struct Lattice {
  std::vector<Point> outline;  // anticlockwise, with y growing upward
  bool triangular = false;     // the axes meet at 60 degrees
  Decimal step;                // the value of one unit along an axis
  std::string x_title;
  std::string y_title;
  std::vector<std::string> slopes;  // what a line along x, along y and across both means, if slope tells
};

/// What a model knows before it is explored. All of it is optional.
struct About {
  std::string title;
  std::string reading;  // a sentence for the legend on how to read a label
  bool has_goal = false;
  std::string goal;                // the model's own goal in words
  std::vector<MoveId> goal_moves;  // if there are any, it counts only when one of these enters it
  bool minimises_cost = false;     // even if every move turns out to cost the same
  bool checks_patterns = false;    // `matcher` refuses a mistyped pattern
  bool has_ids = false;
  bool has_variables = false;
  bool labels_variables = false;  // a label is just a list of them
  std::string colour_by;          // one of them, by which figures are coloured unless told otherwise
  bool has_positions = false;
  bool has_boards = false;
  std::map<std::string, std::string> colors;  // of a board's pieces, by character
  std::optional<Lattice> lattice;
  std::vector<Decimal> capacities;  // of the vessels that `Model::amounts` fills
  std::string unit;                 // of those
  std::size_t listed_states = 0;    // that a file has, reachable or not
  std::size_t slots = 0;            // see Successors::add
  std::uint64_t least_states = 0;   // the space is known to be at least this large
};

/// A puzzle. Override `start`, `expand` and `label`; `Puzzle` in puzzle.hpp does so for a C++ type.
class Model {
 public:
  virtual ~Model() = default;

  /// Adds each start state, with `no_move`.
  virtual void start(Successors& out) = 0;
  /// Adds each move from `state`, always in the same order.
  virtual void expand(State state, Successors& out) = 0;
  virtual std::string label(State state) const = 0;

  virtual bool is_goal(State /*state*/) const { return false; }
  virtual bool is_allowed(State /*state*/) const { return true; }
  /// Whether the moves from a state are unknown.
  virtual bool is_frontier(State /*state*/) const { return false; }
  /// The state as JSON: by default its label.
  virtual std::string json(State state) const;

  /// The label as a figure writes it, without the punctuation that it can spare.
  virtual std::string brief_label(State state) const { return label(state); }

  /// Compiles a term of a pattern that only this model understands. Empty for any other.
  virtual StateTest matcher(std::string_view /*term*/) const { return {}; }
  /// A pattern in words.
  virtual std::string describe(std::string_view pattern) const { return std::string(pattern); }
  /// Why no state can match, or nothing where the model cannot tell.
  virtual std::string why_unmatched(std::string_view /*pattern*/) const { return {}; }
  /// What a report should add, once `reached` states are explored or avoided.
  virtual std::vector<std::string> notes(std::size_t /*reached*/, bool /*complete*/) const { return {}; }

  // Each of these is called only if `about` announces it.
  virtual std::string id(State /*state*/) const { return {}; }
  virtual State listed(std::size_t /*place*/) const { return {}; }
  /// Given a name in `only`, the other variables may be left out.
  virtual Variables variables(State /*state*/, std::string_view /*only*/) const { return {}; }
  virtual Point position(State /*state*/) const { return {}; }
  virtual std::vector<std::string> board(State /*state*/) const { return {}; }
  virtual void amounts(State /*state*/, std::vector<Decimal>& /*out*/) const {}

  About about;
  MoveTable moves;
};

}  // namespace decant
