#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/roles.hpp"
#include "decant/model.hpp"

namespace decant {

/// A graph as a file lists it. States are numbered in the order in which the file first names them.
class GraphFile final : public Model {
 public:
  StateId add_state(std::string_view id, std::string_view label, Roles roles);
  void add_transition(StateId from, std::string_view move, Decimal cost, StateId to);
  /// Ends the listing. `declared` states may include some that the file never names.
  void finish(const std::vector<std::string>& start_patterns, std::uint64_t declared = 0);

  void start(Successors& out) override;
  void expand(State state, Successors& out) override;
  std::string label(State state) const override;
  std::string id(State state) const override { return std::string(id_of(entry(state))); }
  std::string json(State state) const override;
  bool is_goal(State state) const override { return entry(state).roles.goal; }
  bool is_frontier(State state) const override { return entry(state).roles.frontier; }
  StateTest matcher(std::string_view pattern) const override;
  std::string why_unmatched(std::string_view pattern) const override;
  std::vector<std::string> notes(std::size_t reached, bool complete) const override;

  std::string remark;        // for the report
  std::string start_remark;  // likewise, unless the start is replaced

 private:
  struct Entry {
    std::size_t text;  // where its id, and then its label, begin
    std::uint32_t id_size;
    std::uint32_t label_size;
    Roles roles;
  };
  struct Listed {
    StateId from;
    Successor next;
  };

  const Entry& entry(State state) const;
  std::string_view id_of(const Entry& entry) const { return {&text_[entry.text], entry.id_size}; }
  std::vector<StateId> matching(const StateTest& test) const;
  void choose_starts(const std::vector<std::string>& patterns);

  std::string text_;
  std::vector<Entry> entries_;
  std::vector<Listed> listed_;
  std::vector<Successor> successors_;  // grouped by the state that they leave
  std::vector<std::size_t> firsts_;
  std::vector<StateId> starts_;
  std::uint64_t declared_ = 0;
};

}  // namespace decant
