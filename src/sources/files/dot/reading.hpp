#pragma once

#include <optional>
#include <vector>

#include "sources/files/dot/document.hpp"
#include "sources/files/dot/labels.hpp"
#include "sources/files/listing.hpp"

namespace decant::dot {

/// Whether a list such as a `style` or a `class` has this word.
bool has_word(std::string_view list, std::string_view word);

bool is_transparent(std::string_view colour);

/// What `compute(settings)` gives for each look, found once.
template <class Compute>
auto by_look(const Document& document, Compute compute) {
  using Result = decltype(compute(Settings{}));
  return
      [&document, compute, known = std::vector<std::optional<Result>>(document.looks())](Look look) mutable {
        if (!known[look]) known[look] = compute(document.settings(look));
        return *known[look];
      };
}

/// Which way an edge's arrowheads point. An edge that cannot be seen has none.
struct Ways {
  bool forward = false;
  bool backward = false;
};

/// What every producer's files share: turns nodes into states, and edges into transitions.
class Reading {
 public:
  /// A file that `is_verbatim` has each text in a `label`, with no padding.
  Reading(Document& parsed, Listing& into, bool is_latin1, bool is_verbatim);

  Ways ways(const Settings& edge) const;
  /// The roles that any file may give: by `class`, or as NetworkX writes a node's attributes.
  Roles roles(const Settings& node) const;

  /// These three last until the next call of any.
  std::string_view label(NodeId node);
  std::string_view name(const Edge& edge);
  std::string_view text(ClusterId cluster, Key key);

  /// Once a node is a state, its label can no longer be asked for.
  void add_state(NodeId node, Roles roles);
  StateId state(NodeId node) const { return states_[node]; }
  MoveId move(const Edge& edge);
  /// Adds an edge between two states, in each way that it points. Any other is passed over.
  void add_transitions(const Edge& edge, Ways ways);

  Document& document;
  Listing& listing;

 private:
  std::string_view decode(const Value& value, Markup markup, Escapes escapes);
  std::string_view in_utf8(std::string_view text);

  bool is_latin1_;
  bool is_verbatim_;
  LabelDecoder decoder_;
  std::string graph_name_, name_;
  std::vector<StateId> states_;
  std::vector<MoveId> moves_;  // by look
};

}  // namespace decant::dot
