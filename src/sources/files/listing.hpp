#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "core/arena.hpp"
#include "core/roles.hpp"
#include "decant/sources.hpp"

namespace decant {

struct ListedState {
  std::string_view id;
  std::string_view label{};  // empty for the id
  Roles roles{};
  StateId number = 0;  // its place in the listing, which serves as its bytes
};

struct ListedTransition {
  StateId from;
  MoveId move;
  StateId to;
};

/// Refuses a file as soon as it lists more than the limits allow.
class Quota {
 public:
  explicit Quota(std::size_t max_states);
  void check_states(std::size_t count) const {
    if (count > max_states_ + allowance) refuse_states();
  }
  void check_transitions(std::size_t count) const {
    if (count > limits::transitions_a_state * max_states_ + allowance) refuse_transitions();
  }

 private:
  static constexpr std::size_t allowance = 1000;  // for markers and legends; `explore` is exact
  [[noreturn]] void refuse_states() const;
  [[noreturn]] void refuse_transitions() const;

  std::size_t max_states_;
};

/// A graph as a file lists it, which each reader fills in.
class Listing {
 public:
  /// `about` and `moves` are those of the model to be.
  Listing(GraphOptions chosen, About& model_about, MoveTable& model_moves);

  /// The texts must live in `texts`.
  StateId add_state(const ListedState& state);
  void add_transition(StateId from, MoveId move, StateId to) {
    quota.check_transitions(transitions.size() + 1);
    transitions.push_back({from, move, to});
  }
  /// A goal then counts only when such a move enters it.
  void add_goal_move(MoveId move);
  /// A blank cost is 1.
  MoveId move(std::string_view name, std::string_view cost);
  /// The attribute or column that holds the cost.
  std::string_view cost_name() const {
    return options.cost.empty() ? "cost" : std::string_view(options.cost);
  }
  /// Takes what only decant's own files say.
  void describe(std::optional<std::string_view> goal, bool is_weighted, bool is_partial);
  /// Checks what only the whole file can show.
  void finish();

  const GraphOptions options;
  const Quota quota;
  About& about;
  MoveTable& moves;

  Arena texts;
  std::vector<ListedState> states;
  std::deque<ListedTransition> transitions;
  // Each of these is empty, or has a text for every state.
  std::vector<std::string_view> records;   // its variables as a JSON object, in place of its label's
  std::vector<std::string_view> clusters;  // the one that it lies in
  StateId first_state = 0;
  std::vector<StateId> leading_starts;  // which go before any other start, in this order
  std::uint64_t declared_states = 0;    // which may include some that the file never names
  /// A state with a mark that means a start to some and a goal to others.
  std::optional<StateId> ringed;
  bool is_ours = false;
  bool omits_unit_costs = false;  // as a matter of course, so that a missing cost needs no note
  std::vector<std::string> notes;

 private:
  bool has_costs_ = false;
  bool lacks_costs_ = false;
};

/// `true` and `yes` in any letter case, and `1`.
bool is_true(std::string_view text);

}  // namespace decant
