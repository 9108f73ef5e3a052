#pragma once

#include <string>
#include <vector>

#include "decant/model.hpp"
#include "sources/files/adjacency.hpp"
#include "sources/files/listing.hpp"

namespace decant {

/// The model of a listed graph. A state's bytes are its place in the listing.
class GraphFile final : public Model {
 public:
  explicit GraphFile(const GraphOptions& options) : listing(options, about, moves) {}
  /// Call this once the listing is whole.
  void finish();

  void start(Successors& out) override;
  void expand(State state, Successors& out) override;
  std::string label(State state) const override;
  std::string id(State state) const override { return std::string(entry(state).id); }
  std::string json(State state) const override;
  bool is_goal(State state) const override { return entry(state).roles.goal; }
  bool is_frontier(State state) const override { return entry(state).roles.frontier; }
  std::string brief_label(State state) const override;
  State listed(std::size_t place) const override;
  Variables variables(State state, std::string_view only) const override;
  std::vector<std::string> notes(std::size_t reached, bool complete) const override;

  Listing listing;

 private:
  const ListedState& entry(State state) const;
  std::vector<StateId> chosen_starts() const;

  Adjacency successors_;
  std::vector<StateId> starts_;
};

}  // namespace decant
