#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "decant/graph_fwd.hpp"
#include "decant/model.hpp"
// Boost.Graph takes seconds to compile. Without it, only `graph()` and `reversed()` are of no use.
#ifndef DECANT_WITHOUT_BOOST
#include "decant/graph.hpp"
#endif

namespace decant {

/// One flag for each state of a space.
using StateSet = std::vector<bool>;

struct ExploreOptions {
  std::vector<std::string> avoid{};     // patterns for states to leave out
  std::optional<std::size_t> depth{};   // expand only states nearer the start than this
  std::size_t max_states = 10'000'000;  // and ten times as many transitions
  bool ignore_costs = false;
  std::function<void(std::size_t states)> progress{};
  std::vector<std::string> avoid_moves{};  // names of moves to leave out
  std::vector<std::string> hide_moves{};   // and of those to rename tau
};

/// A transition, named by the state that it leaves and its place among that state's moves.
struct Arc {
  StateId from;
  StateId to;
  MoveId move;
  std::uint32_t index;
};

/// A model and everything reachable in it. States are numbered breadth first, so the starts come first.
class StateSpace {
 public:
  StateSpace(StateSpace&&) noexcept;
  StateSpace& operator=(StateSpace&&) noexcept;
  ~StateSpace();

  const Model& model() const { return *model_; }
  const Graph& graph() const { return *graph_; }
  /// The graph with every transition turned round, built on first need.
  const Graph& reversed() const;

  StateId states() const { return static_cast<StateId>(depths_.size()); }
  std::size_t transitions() const { return transitions_; }
  StateId starts() const { return starts_; }
  /// The fewest moves from a start to this state, or to the farthest state.
  std::uint32_t depth(StateId state) const { return depths_[state]; }
  std::uint32_t depth() const { return depths_.back(); }
  /// Whether solutions are the cheapest rather than the shortest.
  bool weighted() const { return weighted_; }
  bool complete() const { return frontier_.empty(); }
  bool is_frontier(StateId state) const { return !complete() && frontier_[state]; }
  bool is_dead_end(StateId state) const;
  const std::vector<std::string>& notes() const { return notes_; }
  /// What `ExploreOptions` left out, in words.
  const std::string& avoided() const { return avoided_; }
  /// The states that a move leads to, but that are avoided.
  std::size_t avoided_states() const;
  State avoided_state(std::size_t place) const;
  /// Whether a move of the model's is `tau` in the graph.
  bool is_hidden(MoveId move) const { return move < hidden_moves_.size() && hidden_moves_[move]; }

  State state(StateId state) const;
  std::string label(StateId state) const;
  /// The state's name in every output: its id in an imported file, or else its number.
  std::string id(StateId state) const;
  Variables variables(StateId state) const;

  /// The transitions that leave a state, in the model's order.
  std::span<const StoredArc> arcs_from(StateId state) const;
  /// Those that enter it, turned round as in `reversed()`.
  std::span<const StoredArc> arcs_into(StateId state) const;

  template <class Visit>
  void for_each_arc(StateId from, Visit&& visit) const {
    std::uint32_t index = 0;
    for (const StoredArc& arc : arcs_from(from)) visit(Arc{from, arc.target, arc.property.move, index++});
  }

 private:
  friend class Explorer;
  struct Storage;
  explicit StateSpace(std::unique_ptr<Model> model);

  std::unique_ptr<Storage> storage_;
  std::unique_ptr<Model> model_;  // goes first, as it may be reading waiting states on another thread
  const Graph* graph_;            // in the storage, as an adjacency_list cannot be moved
  std::vector<std::uint32_t> depths_;
  StateSet frontier_;
  std::vector<std::string> notes_;
  std::string avoided_;
  std::vector<bool> hidden_moves_;
  std::size_t transitions_ = 0;
  StateId starts_ = 0;
  bool weighted_ = false;
};

/// Expands a model breadth first.
StateSpace explore(std::unique_ptr<Model> model, const ExploreOptions& options = {});

}  // namespace decant
