#pragma once

#include <cstring>

#include "core/state_text.hpp"
#include "transform/partition.hpp"

namespace decant {

/// All the transitions by one move from one group to another.
struct Bundle {
  MoveId move;
  std::uint32_t to;
  std::uint32_t count = 0;
  bool is_best = false;   // one of them is on a best solution
  bool finishes = false;  // one is a goal move into a goal
};

/// Which of the moves within a group remain, as loops.
enum class Loops { none, visible, all };

/// A graph's groups as a puzzle, so that they are explored into a graph like any other.
class GroupModel final : public Model {
 public:
  /// `text` labels each group by its first state: with the values that all share, or else with its own label.
  GroupModel(const StateSpace& whole, StateText text, bool shares_values);

  /// Gives each move of the whole graph its number here. Hidden moves may take one name.
  const std::vector<MoveId>& adopt_moves(bool joins_hidden);
  void gather(const Solution& solution, Partition partition, Loops loops);

  static std::uint32_t group_in(State state) {
    std::uint32_t group = 0;
    std::memcpy(&group, state.data(), sizeof group);
    return group;
  }
  std::uint32_t group_of(StateId member) const { return partition_.group_of[member]; }
  std::span<const StateId> members(State state) const { return (*members_)[group_in(state)]; }
  const Bundle& bundle(State from, std::uint32_t index) const {
    return bundles_[first_bundles_[group_in(from)] + index];
  }
  /// The move that a transition of the whole graph is here, or `no_move` if it is left out.
  MoveId move_of(const Arc& arc) const {
    return group_of(arc.from) != group_of(arc.to) || may_loop_[arc.move] ? moves_[arc.move] : no_move;
  }

  void start(Successors& out) override;
  void expand(State state, Successors& out) override;
  std::string label(State state) const override;
  std::string brief_label(State state) const override;
  bool is_frontier(State state) const override;
  std::string id(State state) const override { return whole_.id(members(state).front()); }
  Variables variables(State state, std::string_view only) const override;

 private:
  /// With a stand-in for each that the group's states lack.
  Variables shared_values(State state) const;

  const StateSpace& whole_;
  StateText text_;
  std::vector<MoveId> moves_;
  std::vector<bool> may_loop_;
  Partition partition_;
  std::optional<Lists<StateId>> members_;
  std::vector<Bundle> bundles_;
  std::vector<std::size_t> first_bundles_;
};

}  // namespace decant
