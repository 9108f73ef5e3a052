#pragma once

#include <optional>
#include <span>

#include "decant/output.hpp"
#include "transform/group_model.hpp"

namespace decant {

struct Reducer {
  enum Id { components, strong, branching };

  std::string_view name;
  std::string_view summary;
  Id id;
};

std::span<const Reducer> reducers();

inline bool reduces(const OutputOptions& options) {
  return !options.group_by.empty() || !options.reduce.empty();
}

/// A graph with one state for each group of another's. Nothing is solved again, since a path through the
/// groups may not be a real one: what is known of the whole graph is carried over.
class Reduction {
 public:
  Reduction(const StateSpace& whole, const Solution& solution, const OutputOptions& options);

  const StateSpace& space() const { return space_; }
  /// It has no steps: `project` gives those that can be seen.
  const Solution& solution() const { return solution_; }
  /// "tmState and rmState.rm1", or "strong bisimulation".
  const std::string& basis() const { return basis_; }
  /// On what was lost, if anything needs saying.
  const std::string& note() const { return note_; }

  std::span<const StateId> members(StateId group) const { return model_->members(space_.state(group)); }
  const Bundle& bundle(const Arc& arc) const { return model_->bundle(space_.state(arc.from), arc.index); }

  /// The groups with any state of the set.
  StateSet project(const StateSet& states) const;
  /// Leaves out the steps that stay within a group, and keeps the others' numbers.
  Trace project(const Trace& trace) const;

 private:
  std::unique_ptr<Model> divide(const StateSpace& whole, const Solution& solution,
                                const OutputOptions& options);
  void carry_over(const Solution& solution);
  StateId group_of(StateId member) const { return states_[model_->group_of(member)]; }

  std::string basis_;
  std::string note_;
  GroupModel* model_ = nullptr;  // the space's own
  StateSpace space_;
  std::vector<StateId> states_;  // the number that exploring gave each group
  Solution solution_;
};

}  // namespace decant
