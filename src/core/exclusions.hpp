#pragma once

#include <string>
#include <vector>

#include "core/move_names.hpp"
#include "core/patterns/pattern.hpp"
#include "decant/state_space.hpp"

namespace decant {

/// What `ExploreOptions` leaves out of a graph, or hides in it.
class Exclusions {
 public:
  Exclusions(Model& model, const ExploreOptions& options);

  bool touch_moves() const { return !avoided_moves_.empty() || !hidden_moves_.empty(); }
  bool leave_out_any() const { return !patterns_.empty() || !avoided_moves_.empty(); }

  bool avoids(State state);
  /// The move that goes into the graph for this one, or none if it is avoided.
  std::optional<MoveId> admitted(MoveId move);
  /// A flag for each move.
  std::vector<bool> hidden_moves() const;

  /// Once these are the states that were kept and those that were not: refuses any slip, and gives notes.
  std::vector<std::string> review(const Universe& kept, const Universe& avoided) const;
  /// The first pattern that some state matched.
  const std::string* first_matched() const;
  /// "this or that".
  std::string describe() const;

 private:
  Model& model_;
  const std::vector<std::string>& texts_;
  std::vector<Pattern> patterns_;
  std::vector<bool> matched_;
  MoveNames avoided_moves_, hidden_moves_;
  std::vector<std::optional<MoveId>> admitted_;  // by move, as far as they are met
};

}  // namespace decant
