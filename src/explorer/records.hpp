#pragma once

#include <vector>

#include "scene/scene.hpp"
#include "transform/view.hpp"

namespace decant {

/// Where a number names a state, an arc or a record, this names none.
inline constexpr long long nowhere = -1;

/// The states that a page can tell of. The scene's come first, in its order, and may be groups. Then come
/// some that it does not draw: the groups' members, and those on a trace that leaves the view.
class Records {
 public:
  Records(const View& view, const Scene& scene, const std::vector<Trace>& traces);

  /// Each one's state in the whole graph, or `no_state` for a group.
  const std::vector<StateId>& sources() const { return sources_; }
  /// Of a state of the whole graph: its record, and the place in the scene of it or of its group.
  long long record_of(StateId state) const { return number(records_[state]); }
  long long place_of(StateId state) const { return number(places_[state]); }

 private:
  static long long number(std::uint32_t value) { return value == no_state ? nowhere : value; }
  void add(StateId state);

  std::vector<StateId> sources_;
  std::vector<std::uint32_t> records_, places_;
};

}  // namespace decant
