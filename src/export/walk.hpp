#pragma once

#include <array>
#include <string>

#include "export/short_texts.hpp"
#include "transform/view.hpp"

namespace decant {

/// Streams a view in one of the data formats, with no copy of its transitions.
///
/// `format.describe(move, roles)` gives the text that every transition by one move shares, which
/// `format.transition(arc, text)` then receives. A format flattens that and `state`, so that its literals
/// are copied with no call. `format.expect(state)` comes a little before a transition into that state.
template <class DataFormat>
void walk(const View& view, DataFormat&& format) {
  view.for_each_state([&](StateId state) { format.state(state, view.roles(state)); });
  format.begin_transitions();

  struct Described {
    std::uint64_t key = UINT64_MAX;
    std::string text;
  };
  std::vector<Described> recent(1024);
  constexpr StateId states_ahead = 4;
  StateId source = no_state;
  view.for_each_arc([&](const Arc& arc) {
    if (std::exchange(source, arc.from) != arc.from && source + states_ahead < view.space().states())
      for (const StoredArc& later : view.space().arcs_from(source + states_ahead))
        format.expect(later.target);
    const ArcRoles roles = view.roles(arc);
    const std::uint64_t key = std::uint64_t{roles} << 32U | arc.move;
    Described& described = recent[(arc.move + roles * recent.size() / 16) % recent.size()];
    if (described.key != key) described = {key, format.describe(arc.move, roles)};
    format.transition(arc, described.text);
  });
}

inline std::string_view boolean(bool value) { return value ? "true" : "false"; }

/// The roles under the names that the data formats give them.
inline std::array<std::pair<std::string_view, bool>, 4> named(Roles roles) {
  return {{{"start", roles.start},
           {"goal", roles.goal},
           {"solution", roles.solution},
           {"frontier", roles.frontier}}};
}

/// Visits the name of each role that some transition of the view may have, and whether it is among `roles`.
template <class Visit>
void for_each_role(const View& view, ArcRoles roles, Visit visit) {
  for (const auto& [name, role] : arc_role::names)
    if ((view.roles_in_use() & role) != 0) visit(name, (roles & role) != 0);
}

inline bool has_trace(const View& view) { return (view.roles_in_use() & arc_role::trace) != 0; }

}  // namespace decant
